#pragma once

#include "core/authoring/scenes/entity_path.h"
#include "core/runtime/inspection.h"

#include <QObject>

#include <set>

namespace tidepool {

/// By name, so that it still means the same singleton after the code has changed.
struct SingletonRef {
    std::string name;
    auto operator<=>(const SingletonRef&) const = default;
};

/// An entity of the open scene goes by its path, also while it plays, so it stays selected through
/// edits, Play and Stop. Any other entity goes by its handle. OpenScene converts between the two.
using Selectable = std::variant<std::monostate, authoring::EntityPath, EntityRef, SingletonRef>;

inline bool isEntity(const Selectable& item)
{
    return std::holds_alternative<EntityRef>(item) || std::holds_alternative<authoring::EntityPath>(item);
}

/// What all panels show as selected. An item may stop existing, and come back with an undo.
class Selection final : public QObject {
    Q_OBJECT

public:
    /// In the order they were selected.
    const std::vector<Selectable>& items() const { return m_items; }
    /// The last of them, or nothing.
    Selectable current() const { return m_items.empty() ? Selectable() : m_items.back(); }
    bool contains(const Selectable& item) const { return m_members.contains(item); }
    /// Those that a scene file has.
    std::vector<authoring::EntityPath> paths() const;

    void set(std::vector<Selectable> items);
    void set(const std::vector<authoring::EntityPath>& paths)
    {
        set(std::vector<Selectable>(paths.begin(), paths.end()));
    }
    void select(const Selectable& item) { set(std::vector{item}); }
    void toggle(const Selectable& item);
    void clear() { select({}); }

signals:
    void changed();

private:
    std::vector<Selectable> m_items;
    std::set<Selectable> m_members;
};

} // namespace tidepool
