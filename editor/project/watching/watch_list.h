#pragma once

#include "core/runtime/history/trace.h"
#include "editor/project/selection.h"

namespace tidepool {

class Workspace;

/// Something that the user keeps an eye on. It is made of names, so it outlasts a reload and a run.
struct Watch {
    enum class Kind : std::uint8_t { Field, Trail, PauseOnChange, PauseOnDestruction, PauseOnCondition };

    Kind kind = Kind::Field;
    /// An entity or a singleton; nothing for a condition on any entity.
    Selectable subject;
    /// For Field and PauseOnChange. Its entity is null, since `subject` says which.
    FieldAddress field;
    /// For PauseOnCondition.
    std::string query;

    Watch as(Kind other) const { return {other, subject, field, query}; }
    bool operator==(const Watch&) const = default;
};

/// The watches of all panels. It has each game that plays trace them, and pause for them.
class WatchList final : public QObject {
    Q_OBJECT

public:
    /// A watch, and what it stands for in the game on show.
    struct Entry {
        Watch watch;
        bool isOn = true;
        /// It stays once the entity is gone, whose past can still be looked at.
        std::optional<EntityRef> entity;
        /// Empty unless the subject is an entity.
        QString entityName;

        /// Nothing until its entity is known.
        std::optional<FieldAddress> address() const;
        /// Such as "Health.value of Ann".
        QString title() const;
    };

    explicit WatchList(Workspace& workspace);

    /// In the order they were added.
    const std::vector<Entry>& entries() const { return m_entries; }
    /// Null if it is not in the list.
    const Entry* find(const Watch& watch) const;
    bool isOn(const Watch& watch) const;
    /// History holds only the match. Without it, a field has a value but no past, and cannot pause.
    bool hasHistory(const Watch& watch) const;
    /// In the game's latest report; null if that has none.
    const Trace* traceOf(const Entry& entry) const;

    /// Adds it, or switches it on again.
    void add(const Watch& watch);
    void switchOff(const Watch& watch);
    void remove(const Watch& watch);
    /// Adds a field, and asks for its changes to be shown.
    void explain(const Watch& field);

signals:
    /// Entries have come or gone, or have changed.
    void changed();
    void explained(const tidepool::Watch& field);

private:
    /// Returns whether it stands for something else than before.
    bool resolve(Entry& entry, bool isNewMatch) const;
    void followGame();
    void announce();
    void instructGame();

    Workspace& m_workspace;
    std::vector<Entry> m_entries;
    /// The run and the match that the entries were last resolved in.
    std::pair<std::uint64_t, std::uint64_t> m_match;
};

} // namespace tidepool
