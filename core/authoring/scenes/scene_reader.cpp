#include "core/authoring/scenes/scene_reader.h"

#include "core/ecs/values/handles.h"

#include <algorithm>

namespace tidepool::authoring {

std::vector<ComponentId> SceneReader::componentIdsOf(const Node& node) const
{
    std::vector<ComponentId> ids;
    for (const Layer& layer : node.layers()) {
        for (const Entry& entry : layer.block->entries) {
            const std::optional<ComponentId> id = entry.isEdge() ? std::nullopt : idOf(layer, entry);
            if (id && std::ranges::count(ids, *id) == 0)
                ids.push_back(*id);
        }
    }
    return ids;
}

std::vector<AuthoredComponent> SceneReader::componentsOf(const Node& node) const
{
    std::vector<AuthoredComponent> components;
    for (const ComponentId id : componentIdsOf(node))
        components.push_back(*componentOf(node, id));

    for (const Layer& layer : node.layers()) {
        for (const Entry& entry : layer.block->entries) {
            if (idOf(layer, entry))
                continue;
            components.push_back({.name = entry.name, .isInherited = layer.depth > 0});
            for (const FieldText& field : entry.fields)
                components.back().strayFields.emplace_back(field.name, layer.textOf(field.value));
        }
    }
    return components;
}

std::optional<AuthoredComponent> SceneReader::componentOf(const Node& node, ComponentId id) const
{
    return combine(node, node.layers(), id);
}

Value SceneReader::inheritedValueOf(const Node& node, ComponentId id) const
{
    std::optional<AuthoredComponent> component = combine(node, node.inheritedLayers(), id);
    return component ? std::move(component->value) : Value::defaultOf(*program()[id].type);
}

const Entry* SceneReader::findEntry(const Layer& layer, ComponentId id) const
{
    const auto found = std::ranges::find_if(layer.block->entries, [&](const Entry& entry) {
        return !entry.isEdge() && idOf(layer, entry) == id;
    });
    return found == layer.block->entries.end() ? nullptr : &*found;
}

std::optional<ComponentId> SceneReader::idOf(const Layer& layer, const Entry& entry) const
{
    const std::optional<ComponentId> id = vocabulary().findComponent(layer.source.prefab->scope, entry.name);
    const bool fits =
        id && id != program().childOf && program()[*id].relationship.has_value() == entry.isEdge();
    return fits ? id : std::nullopt;
}

AuthoredComponent SceneReader::blankOf(const Layer& layer, const Entry& entry, ComponentId id) const
{
    const Type& type = *program()[id].type;
    return {entry.name, id, layer.depth > 0, Value::defaultOf(type),
            std::vector<AuthoredField>(type.fields.size())};
}

void SceneReader::overlay(const Node& node, const Layer& layer, const Entry& entry,
                          AuthoredComponent& component) const
{
    const Type& type = *component.value.type();
    for (const FieldText& field : entry.fields) {
        const std::string_view text = layer.textOf(field.value);
        const std::optional<std::size_t> index = type.findField(field.name);
        if (index && !(entry.isEdge() && *index == 0)) {
            auto [value, error] = evaluate(node, layer, text, *type.fields[*index].type);
            if (value.type())
                component.value.setField(*index, value.view());
            component.fields[*index] = {std::string(text), layer.depth == 0, std::move(error)};
        } else if (layer.depth == 0) {
            component.strayFields.emplace_back(field.name, text);
        }
    }
}

std::optional<AuthoredComponent> SceneReader::combine(const Node& node, std::span<const Layer> layers,
                                                      ComponentId id) const
{
    std::optional<AuthoredComponent> component;
    for (const Layer& layer : layers) {
        const Entry* entry = findEntry(layer, id);
        if (!entry)
            continue;
        if (!component)
            component = blankOf(layer, *entry, id);
        overlay(node, layer, *entry, *component);
    }
    return component;
}

Vocabulary::Evaluation SceneReader::evaluate(const Node& node, std::string_view expression,
                                             const Type& type) const
{
    return evaluate(node, {node.source()}, expression, type);
}

Vocabulary::Evaluation SceneReader::evaluate(const Node& node, const Layer& layer,
                                             std::string_view expression, const Type& type) const
{
    const auto entityNamed = [&](const std::string& written) -> std::optional<Entity> {
        if (written == "this")
            return handleOf(node.path());
        const Names names = undotted(written);
        if (!find({layer.source.prefab->name, names}))
            return std::nullopt;
        EntityPath target = node.path();
        target.names.resize(layer.depth);
        target.names.insert(target.names.end(), names.begin(), names.end());
        return handleOf(target);
    };
    return vocabulary().evaluate(layer.source.prefab->scope, expression, type, entityNamed);
}

Entity SceneReader::handleOf(const EntityPath& path) const
{
    const auto [entry, isNew] =
        m_handles.emplace(path, temporaryEntity(static_cast<std::uint32_t>(m_paths.size())));
    if (isNew)
        m_paths.push_back(&entry->first);
    return entry->second;
}

const EntityPath* SceneReader::pathOf(Entity handle) const
{
    return handle.isTemporary() && handle.slot() < m_paths.size() ? m_paths[handle.slot()] : nullptr;
}

} // namespace tidepool::authoring
