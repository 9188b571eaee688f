#pragma once

#include "editor/project/source_link.h"

#include <QAbstractListModel>

#include <deque>
#include <optional>

namespace tidepool {

struct ConsoleLine {
    enum class Kind : std::uint8_t {
        Log,
        Error,
        Warning,
        /// Explains the line above it, or tells of lines that were left out.
        Note,
    };

    Kind kind = Kind::Log;
    QString text;
    SourceLink link;
    std::optional<int> tick;

    /// Where it comes from, as shown beside the text.
    QString place() const;
};

/// A list of lines that forgets the oldest once it is full.
class ConsoleModel final : public QAbstractListModel {
public:
    static constexpr std::size_t capacity = 5000;

    using QAbstractListModel::QAbstractListModel;

    const ConsoleLine& lineAt(const QModelIndex& index) const { return m_lines[index.row()]; }
    void append(std::vector<ConsoleLine> lines);
    void clear() { dropOldest(m_lines.size()); }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void dropOldest(std::size_t count);

    std::deque<ConsoleLine> m_lines;
};

} // namespace tidepool
