#include "core/authoring/scenes/counterparts.h"

#include "core/authoring/refusal.h"
#include "core/ecs/values/comparison.h"
#include "core/ecs/values/handles.h"

namespace tidepool::authoring {

EntityPath counterpartOf(const EntityPath& path, const Node& instance)
{
    return {instance.base().prefab->name,
            {path.names.begin() + std::ssize(instance.path().names), path.names.end()}};
}

std::string textInPrefab(const SceneWriter& writer, const Node& instance, const Node& counterpart,
                         const AuthoredComponent& component, std::size_t field)
{
    const SceneReader& reader = writer.reader();
    Value value(component.value.view().field(field));
    patchTemporaries(*value.type(), value.bytes(), [&](Entity handle) {
        const EntityPath& target = *reader.pathOf(handle);
        if (!instance.path().holds(target))
            throw Refusal("'{}' refers to {}, which is not part of the prefab.",
                          component.value.type()->fields[field].name, target.name());
        return reader.handleOf(counterpartOf(target, instance));
    });
    // It keeps its own words, such as `45deg`, if they mean the same there.
    const std::string& text = component.fields[field].text;
    const Value there = reader.evaluate(counterpart, text, *value.type()).value;
    if (there.type() && areIdentical(there.view(), value.view()))
        return text;
    return writer.literalsAt(counterpart.source(), counterpart.path()).write(value.view());
}

} // namespace tidepool::authoring
