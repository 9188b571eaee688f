#pragma once

#include "core/runtime/game.h"
#include "editor/project/play/deeds.h"

namespace tidepool {

/// Every entity that the deeds of one Play mention.
struct Roster {
    std::vector<Touched> touched;
    std::map<EntityRef, TouchedId> byHandle;
    std::map<authoring::EntityPath, TouchedId> byPath;

    Touched& operator[](TouchedId id) { return touched[static_cast<std::size_t>(id)]; }
    TouchedId add(Touched entity);
    void addHandle(TouchedId id, Entity handle);
    /// For when a new match, or a new future, may give the same handles to others.
    void forgetHandlesOf(TouchedId id);
};

/// A running game, reached by the names that deeds go by. It lasts for one visit to the game's thread.
class TouchedWorld {
public:
    TouchedWorld(Game& game, Roster& roster) : m_game(game), m_roster(roster) {}

    Game& game() const { return m_game; }
    const Program& program() const { return m_game.program(); }
    Roster& roster() const { return m_roster; }
    /// Null unless it is alive there.
    const RunningWorld* homeOf(EntityRef entity) const;

    /// Whether it is alive, and goes by a name in its scene's file.
    bool isOfSceneFile(EntityRef entity) const;

    /// Nothing for one that is neither alive nor known.
    std::optional<TouchedId> touch(EntityRef entity);
    /// For the target of an edge, which may have died unknown.
    TouchedId touchTarget(EntityRef target);
    /// Its entity is null unless it is alive.
    EntityRef find(std::optional<TouchedId> id) const;

    /// Which of the handles of `target` the source has an edge to; null if none.
    Entity findTarget(EntityRef source, ComponentId relationship, TouchedId target) const;

    HeldValue hold(Value value);
    /// With the handles that its targets have now. Without a type if it no longer fits.
    Value release(const HeldValue& held, const Type& type) const;

    // Each gives nothing, or does nothing, if there is no such field now.
    Value read(const TouchedField& field) const;
    bool write(const TouchedField& field, const HeldValue& value);

    EditResult apply(const LiveEdit& edit);
    /// Whether some edit has landed in the match, and so in its history.
    bool hasChangedMatch() const { return m_hasChangedMatch; }

    /// The entities that had a reference or an edge to it when this was first asked.
    std::vector<EntityRef> holdersOf(EntityRef entity);

private:
    std::optional<BoundField> bind(const TouchedField& field) const;
    code::WorldKind worldOf(const TouchedField& field, const BoundField& bound) const;

    Game& m_game;
    Roster& m_roster;
    bool m_hasChangedMatch = false;
    // Each takes a pass over the world, which is not to be repeated for every entity.
    std::shared_ptr<const EntityList> m_listed;
    std::optional<std::multimap<EntityRef, EntityRef>> m_holders;
};

/// The world that the handles in a value of this type are of.
code::WorldKind worldOfHandlesIn(const Type& type);

} // namespace tidepool
