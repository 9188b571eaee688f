#include "editor/project/scene/scene_instance.h"

#include <algorithm>

namespace tidepool {

void SceneInstance::follow(const std::shared_ptr<const Program>& program,
                           const std::shared_ptr<const EntityList>& entities, const std::string& prefab)
{
    const bool isSamePrefab = program == m_program && prefab == m_name;
    if (isSamePrefab && entities == m_entities)
        return;
    if (!isSamePrefab) {
        m_children.clear();
        m_program = program;
        m_name = prefab;
        m_prefab = program ? program->prefabs.find(prefab) : std::nullopt;
        m_members.assign(m_prefab ? program->prefabs[*m_prefab].entityCount : 0, {});
        if (m_prefab)
            addMembers(*m_prefab, 0);
    }
    m_entities = entities;
    findEntities();
}

void SceneInstance::addMembers(PrefabId prefab, std::uint32_t root)
{
    const Prefabs& prefabs = m_program->prefabs;
    for (const PrefabBlockId id : prefabs[prefab].blocks) {
        const PrefabBlock& block = prefabs[id];
        if (block.isInherited || block.entity == 0)
            continue;
        m_members[root + block.entity] = {block.name, root + block.parent};
        m_children[root + block.parent].emplace(block.name, root + block.entity);
        if (block.base)
            addMembers(*block.base, root + block.entity);
    }
}

void SceneInstance::findEntities()
{
    for (Member& member : m_members)
        member.entity = {};
    m_numbers.clear();
    if (!m_prefab || !m_entities)
        return;

    const auto isMember = [this](const EntityList::Row& row) {
        return row.authored && row.authored->prefab == m_prefab;
    };
    for (const code::WorldKind world : {code::WorldKind::Match, code::WorldKind::Local}) {
        const std::vector<EntityList::Row>& rows = m_entities->rowsOf(world);
        const auto root = std::ranges::find_if(
            rows, [&](const EntityList::Row& row) { return row.isScene && isMember(row); });
        if (root == rows.end())
            continue;
        m_world = world;
        m_numbers.resize(rows.back().entity.slot() + std::size_t{1});
        m_members.front().entity = root->entity;
        for (const EntityList::Row& row : rows) {
            if (row.scene == root->entity && isMember(row) &&
                m_members[row.authored->entity].entity.isNull()) {
                m_members[row.authored->entity].entity = row.entity;
                m_numbers[row.entity.slot()] = row.authored->entity;
            }
        }
        return;
    }
}

std::optional<EntityRef> SceneInstance::entityAt(const authoring::EntityPath& path) const
{
    if (m_members.empty() || path.prefab != m_name)
        return std::nullopt;
    std::uint32_t number = 0;
    for (const std::string& name : path.names) {
        const auto children = m_children.find(number);
        if (children == m_children.end() || !children->second.contains(name))
            return std::nullopt;
        number = children->second.at(name);
    }
    const Entity entity = m_members[number].entity;
    return entity.isNull() ? std::nullopt : std::optional(EntityRef{m_world, entity});
}

std::optional<authoring::EntityPath> SceneInstance::pathOf(EntityRef entity) const
{
    const std::uint32_t slot = entity.entity.slot();
    if (entity.world != m_world || slot >= m_numbers.size() ||
        m_members[m_numbers[slot]].entity != entity.entity)
        return std::nullopt;
    authoring::EntityPath path{m_name};
    for (std::uint32_t number = m_numbers[slot]; number != 0; number = m_members[number].parent)
        path.names.emplace(path.names.begin(), m_members[number].name);
    return path;
}

} // namespace tidepool
