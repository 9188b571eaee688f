#include "core/authoring/scenes/value_edits.h"

#include "core/authoring/refusal.h"
#include "core/authoring/scenes/references.h"
#include "core/ecs/values/comparison.h"

#include <algorithm>

namespace tidepool::authoring {
namespace {

AuthoredComponent requireComponent(const SceneReader& reader, const Node& node, ComponentId id)
{
    std::optional<AuthoredComponent> component = reader.componentOf(node, id);
    if (!component)
        throw Refusal("{} has no {}.", node.path().name(), reader.program()[id].type->name);
    return std::move(*component);
}

EntryPatch& editEntry(SceneWriter& writer, const Node& node, ComponentId id, bool isInherited)
{
    EntryPatch& patch = writer.patchOf(node, id);
    patch.goesWhenBare = isInherited;
    writer.noteEdited({node.path(), writer.reader().program()[id].type->name});
    return patch;
}

void requireAuthorable(const Field& field)
{
    if (field.attributes.local)
        throw Refusal("'{}' is a local field, which a scene cannot set.", field.name);
}

} // namespace

void setComponent(SceneWriter& writer, const Node& node, ComponentId id, ValueView value)
{
    const AuthoredComponent current = requireComponent(writer.reader(), node, id);
    const Value inherited = writer.reader().inheritedValueOf(node, id);
    const LiteralWriter literals = writer.literalsAt(node.source(), node.path());
    for (std::size_t index = 0; index < current.fields.size(); ++index) {
        const ValueView before = current.value.view().field(index);
        const ValueView after = value.field(index);
        if (areIdentical(before, after))
            continue;
        requireAuthorable(value.type->fields[index]);

        const AuthoredField& field = current.fields[index];
        std::optional<std::string> text;
        if (!areIdentical(after, inherited.view().field(index)))
            text = field.isSetHere && field.error.empty() ? literals.rewrite(field.text, before, after)
                                                          : literals.write(after);
        editEntry(writer, node, id, current.isInherited).set(value.type->fields[index].name, std::move(text));
    }
}

void requireFitting(const SceneReader& reader, const Node& node, const Field& field,
                    const std::string& expression)
{
    requireAuthorable(field);
    const Vocabulary::Evaluation evaluation = reader.evaluate(node, expression, *field.type);
    if (!evaluation.value.type())
        throw Refusal("{} is no {}: {}.", expression, field.type->name, evaluation.error);
}

void setFieldText(SceneWriter& writer, const Node& node, ComponentId id, std::size_t field,
                  const std::string& expression)
{
    const AuthoredComponent current = requireComponent(writer.reader(), node, id);
    const Field& declared = current.value.type()->fields[field];
    requireFitting(writer.reader(), node, declared, expression);
    editEntry(writer, node, id, current.isInherited).set(declared.name, expression);
}

void revertField(SceneWriter& writer, const Node& node, ComponentId id, const std::string& field)
{
    editEntry(writer, node, id, requireComponent(writer.reader(), node, id).isInherited)
        .set(field, std::nullopt);
}

void addComponent(SceneWriter& writer, const Node& node, ComponentId id)
{
    if (std::ranges::count(writer.reader().componentIdsOf(node), id) > 0)
        return;
    if (writer.reader().program()[id].isScene)
        throw Refusal("{} is a scene, which only Scene.Load can make.",
                      writer.reader().program()[id].type->name);
    if (writer.reader().program()[id].relationship)
        throw Refusal("{} is a relationship, so it needs a target.",
                      writer.reader().program()[id].type->name);
    if (node.isInherited())
        throw Refusal("{} is part of the prefab {}. Open that to give it a component.", node.path().name(),
                      node.declaration().source.prefab->name);
    editEntry(writer, node, id, false);
}

void removeComponent(SceneWriter& writer, const Node& node, const AuthoredComponent& component)
{
    if (component.isInherited)
        throw Refusal("{} has its {} from a prefab. Open that to remove it.", node.path().name(),
                      component.name);
    BlockPatch& patch = writer.patchOf(node);
    patch.entry(component.name).isRemoved = true;
    if (!component.id) {
        const Layer& own = node.layers().back();
        for (const Entry& entry : own.block->entries) {
            if (entry.name == component.name && !writer.reader().idOf(own, entry))
                patch.entry(entry).isRemoved = true;
        }
        return;
    }

    // An override of what is gone would be an error, or would add it back.
    const auto removeOverride = [&](const Node& instance) {
        const Entry* entry = writer.reader().findEntry(instance.layers().back(), *component.id);
        if (entry && std::ranges::count(instance.layers(), node.ownBlock(), &Layer::block) > 0)
            writer.patchOf(instance).entry(entry->name).isRemoved = true;
    };
    forEachBlockOver(writer.draft(), node.source(), removeOverride);
}

} // namespace tidepool::authoring
