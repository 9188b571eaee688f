#include "core/ecs/storage/exclusive_relationship.h"

namespace tidepool {

void ExclusiveRelationship::link(Entity source, Entity target)
{
    if (targetOf(source) == target)
        return;
    unlink(source);
    Node& node = m_nodes.edit(source.slot());
    Node& owner = m_nodes.edit(target.slot());
    node.target = target;
    node.previous = owner.lastSource;
    (node.previous.isNull() ? owner.firstSource : m_nodes.edit(node.previous.slot()).next) = source;
    owner.lastSource = source;
}

void ExclusiveRelationship::unlink(Entity source)
{
    if (targetOf(source).isNull())
        return;
    Node& node = m_nodes.edit(source.slot());
    Node& owner = m_nodes.edit(node.target.slot());
    (node.previous.isNull() ? owner.firstSource : m_nodes.edit(node.previous.slot()).next) = node.next;
    (node.next.isNull() ? owner.lastSource : m_nodes.edit(node.next.slot()).previous) = node.previous;
    node.target = node.previous = node.next = {};
}

bool ExclusiveRelationship::wouldFormCycle(Entity source, Entity target) const
{
    // Without this, building a long chain from its root would walk the whole of it for each link.
    if (firstSourceOf(source).isNull())
        return source == target;
    while (!target.isNull() && target != source)
        target = targetOf(target);
    return target == source;
}

std::vector<Entity> ExclusiveRelationship::descendantsOf(Entity root) const
{
    const auto firstLeafUnder = [this](Entity entity) {
        while (!firstSourceOf(entity).isNull())
            entity = firstSourceOf(entity);
        return entity;
    };
    std::vector<Entity> found;
    for (Entity entity = firstLeafUnder(root); entity != root;) {
        found.push_back(entity);
        const Entity sibling = nextSource(entity);
        entity = sibling.isNull() ? targetOf(entity) : firstLeafUnder(sibling);
    }
    return found;
}

} // namespace tidepool
