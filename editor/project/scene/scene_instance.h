#pragma once

#include "core/authoring/scenes/entity_path.h"
#include "core/lang/program/program.h"
#include "core/runtime/inspection.h"

#include <unordered_map>

namespace tidepool {

/// The entities that a running game has made of one prefab, the first time that it loaded it as a scene.
class SceneInstance {
public:
    /// Both may be null. It is cheap while they and the prefab stay the same.
    void follow(const std::shared_ptr<const Program>& program,
                const std::shared_ptr<const EntityList>& entities, const std::string& prefab);

    std::optional<EntityRef> entityAt(const authoring::EntityPath& path) const;
    std::optional<authoring::EntityPath> pathOf(EntityRef entity) const;

private:
    /// One entity of the prefab, by its number.
    struct Member {
        std::string_view name;
        std::uint32_t parent = 0;
        Entity entity;
    };

    void addMembers(PrefabId prefab, std::uint32_t root);
    void findEntities();

    std::shared_ptr<const Program> m_program;
    std::shared_ptr<const EntityList> m_entities;
    std::string m_name;
    std::optional<PrefabId> m_prefab;

    code::WorldKind m_world = code::WorldKind::Match;
    std::vector<Member> m_members;
    /// The numbers of each parent's children, by name.
    std::unordered_map<std::uint32_t, std::unordered_map<std::string_view, std::uint32_t>> m_children;
    /// By slot.
    std::vector<std::uint32_t> m_numbers;
};

} // namespace tidepool
