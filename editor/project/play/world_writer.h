#pragma once

#include "editor/project/play/touched_world.h"

namespace tidepool {

/// Scene text that is to come to life: one entity and its descendants.
struct Newcomer {
    /// In its values, the temporary handle of a number stands for that member of all that come together.
    struct Member {
        QString name;
        /// From the first member to it.
        authoring::Names names;
        Pedigree pedigree;
        std::map<DeclarationName, Value> components;
        std::vector<std::pair<DeclarationName, Value>> edges;
    };

    /// Of all that come together, a block each.
    std::shared_ptr<const std::string> text;
    /// Parents first.
    std::vector<Member> members;
};

/// To a running game what a SceneWriter is to text. It makes changes on the game's thread, and notes them as
/// deeds. Entities that are gone are passed over; what cannot be done throws authoring::Refusal.
class WorldWriter {
public:
    /// `lastTry` is what the same gesture has set so far. The writer reads and writes as if it had not.
    WorldWriter(TouchedWorld& world, std::vector<Deed> lastTry);

    const Program& program() const { return m_world.program(); }
    /// Null unless it is alive there.
    const RunningWorld* homeOf(EntityRef entity) const { return m_world.homeOf(entity); }
    /// How many entities that are not their descendants have gone with those that were destroyed.
    std::size_t cascadedCount() const { return m_cascadedCount; }
    /// It must be alive.
    std::string nameOf(EntityRef entity);
    /// Without a type if there is none.
    Value componentOf(EntityRef entity, ComponentId component);

    /// The address has a null entity for a singleton. The value may be of another program's type.
    void set(code::WorldKind world, const FieldAddress& address, ValueView value);
    /// Sets only the parts in which `to` differs, and leaves the rest to the game's systems.
    void setDifferences(code::WorldKind world, const FieldAddress& address, ValueView from, ValueView to);

    void addComponent(EntityRef entity, ComponentId component);
    void removeComponent(EntityRef entity, ComponentId component);
    /// Under `parent`, or, if that is null, in `scene`.
    void place(std::span<const Newcomer> newcomers, EntityRef parent, Entity scene);
    // Those under another of them simply go along.
    void duplicate(std::span<const EntityRef> entities);
    void destroy(std::span<const EntityRef> entities);
    /// Destroys them, but only unlinks what else would cascade, since a paste would not bring that back.
    void cut(std::span<const EntityRef> entities);
    /// They stay where they are in the world. With no parent, they go to the top of their scenes.
    void reparent(std::span<const EntityRef> entities, std::optional<EntityRef> parent);

    // Edges, other than those of ChildOf. A target that they have may be dead.
    /// Does nothing if the edge is there. An exclusive relationship's edge is retargeted.
    void link(EntityRef source, ComponentId relationship, Entity target);
    /// The edge keeps its payload. Refuses a target that the source has already.
    void retarget(EntityRef source, ComponentId relationship, Entity from, Entity to);
    /// Does nothing if the edge is not there.
    void unlink(EntityRef source, ComponentId relationship, Entity target);
    /// Sets a part of the payload, as `set` does, so a gesture may do it. The path starts at the edge.
    void setEdgeField(EntityRef source, ComponentId relationship, Entity target, const FieldPath& path,
                      ValueView value);

    /// Takes back what is left of the last try, and gives the deeds.
    std::vector<Deed> finish() &&;

private:
    std::vector<EntityRef> topmostOf(std::span<const EntityRef> entities, std::string_view verb) const;
    void equip(EntityRef entity, ComponentId component, bool adds);
    /// Either target may be null, for no edge.
    void moveEdge(EntityRef source, ComponentId relationship, Entity from, Entity to);
    /// Makes the edges between entities that were duplicated together lead from copy to copy.
    void linkAmongCopies(std::span<const Deed> made);

    TouchedWorld& m_world;
    /// What each field was before it.
    std::map<TouchedField, HeldValue> m_lastTry;
    std::vector<Deed> m_deeds;
    std::size_t m_cascadedCount = 0;
};

} // namespace tidepool
