#include "core/runtime/world/instance_edges.h"

#include "core/ecs/relationships/relationships.h"

namespace tidepool {

Value& InstanceEdges::edit(Entity source, ComponentId relationship, Entity target)
{
    const auto [place, isNew] = m_places.try_emplace(placeOf(source, relationship, target), m_edges.size());
    if (!isNew) {
        Value& rival = m_edges[place->second].value;
        if (targetOfEdge(rival.bytes()) == target)
            return rival;
        rival = {};
        place->second = m_edges.size();
    }
    const Type& type = *m_program[relationship].type;
    m_edges.push_back({source, relationship, Value::defaultOf(type)});
    m_edges.back().value.setField(0, Value::of(*type.fields.front().type, target).view());
    return m_edges.back().value;
}

void InstanceEdges::remove(Entity source, ComponentId relationship, Entity target)
{
    const auto place = m_places.find(placeOf(source, relationship, target));
    if (place == m_places.end() || targetOfEdge(m_edges[place->second].value.bytes()) != target)
        return;
    m_edges[place->second].value = {};
    m_places.erase(place);
}

InstanceEdges::Place InstanceEdges::placeOf(Entity source, ComponentId relationship, Entity target) const
{
    return {source, relationship, m_program[relationship].relationship->isExclusive ? Entity() : target};
}

} // namespace tidepool
