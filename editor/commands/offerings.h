#pragma once

#include <QIcon>
#include <QString>

#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace tidepool {

/// One row of the command palette.
struct Offering {
    /// A path, and then a name, as in `View › Reset Layout` or `enemies/boss.tide`.
    QString text;
    qsizetype nameStart = 0;
    /// Shown after the text.
    QString remark;
    QStringList keys;
    QIcon icon;
    bool isEnabled = true;
    /// What it is remembered by once it has been taken. Empty if it is not.
    QString id;
    std::function<void()> take;
};

/// Rows of one kind. There may be too many to make an Offering of each just to search them.
class Offerings {
public:
    /// What a search reads of a row.
    struct Searched {
        QStringView text;
        qsizetype nameStart = 0;
        /// Null if the row is not made yet.
        const Offering* whole = nullptr;
    };

    virtual ~Offerings() = default;

    virtual std::size_t size() const = 0;
    virtual Searched searched(std::size_t index) const = 0;
    virtual Offering make(std::size_t index) const = 0;
};

class ListedOfferings final : public Offerings {
public:
    explicit ListedOfferings(std::vector<Offering> rows) : m_rows(std::move(rows)) {}

    std::size_t size() const override { return m_rows.size(); }
    Searched searched(std::size_t index) const override
    {
        return {m_rows[index].text, m_rows[index].nameStart, &m_rows[index]};
    }
    Offering make(std::size_t index) const override { return m_rows[index]; }

private:
    std::vector<Offering> m_rows;
};

struct FoundOffering {
    Offering offering;
    /// The places in its text that match, in ascending order.
    std::vector<int> letters;
    bool isRecent = false;
};

struct FoundOfferings {
    /// The best first.
    std::vector<FoundOffering> listed;
    /// With those that are not listed.
    std::size_t count = 0;
};

/// `recent` has ids, the newest first. With nothing typed, those lead and the rest keep their order.
FoundOfferings searchOfferings(std::span<const Offerings* const> kinds, const QString& typed,
                               const QStringList& recent);

} // namespace tidepool
