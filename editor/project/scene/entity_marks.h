#pragma once

#include "core/authoring/scenes/node.h"

#include <QObject>

#include <array>
#include <filesystem>
#include <set>

namespace tidepool {

/// Which authored entities are hidden from the preview, or locked against clicks in the viewport.
/// That is no part of the game, so it is kept in the editor's settings.
class EntityMarks final : public QObject {
    Q_OBJECT

public:
    enum class Mark : std::uint8_t { Hidden, Locked };
    /// By Mark.
    using Carriers = std::array<std::set<authoring::EntityPath>, 2>;

    explicit EntityMarks(const std::filesystem::path& game);

    /// The entities that carry the mark themselves.
    const std::set<authoring::EntityPath>& carriers(Mark mark) const
    {
        return m_carriers[static_cast<std::size_t>(mark)];
    }
    /// Whether it or an ancestor carries it.
    bool covers(Mark mark, const authoring::EntityPath& path) const;

    void set(Mark mark, std::span<const authoring::EntityPath> paths, bool isOn);
    /// Call it in the Edit that renames or moves an entity.
    void follow(const authoring::EntityPath& from, const authoring::EntityPath& to);
    /// Takes away the marks of entities that are gone, which a namesake must not come by, and gives them.
    /// Then puts back those of `revived`, as an undo needs.
    Carriers exchangeGone(const authoring::Draft& draft, Carriers revived = {});

signals:
    void changed();

private:
    void store();

    QString m_settingsGroup;
    Carriers m_carriers;
};

} // namespace tidepool
