#include "core/authoring/scenes/overrides.h"

#include "core/authoring/refusal.h"
#include "core/authoring/scenes/counterparts.h"
#include "core/authoring/scenes/edge_overrides.h"
#include "core/authoring/scenes/extraction.h"
#include "core/authoring/scenes/instances.h"
#include "core/authoring/scenes/references.h"
#include "core/authoring/scenes/tree_edits.h"
#include "core/authoring/scenes/value_edits.h"

#include <algorithm>

namespace tidepool::authoring {
namespace {

/// Whether an entry of an instance gives it a component that its prefab lacks, and does more than place it.
bool addsComponent(const SceneReader& reader, const Node& instance, const Entry& entry)
{
    const std::optional<ComponentId> id = idOfEntry(reader, instance, entry);
    return !id || (*id != reader.program().transform && !reader.findEntry(instance.layers().front(), *id));
}

std::vector<EntityPath> addedChildrenOf(const Node& instance)
{
    std::vector<EntityPath> added;
    for (const Node& child : instance.children()) {
        if (!child.isInherited())
            added.push_back(child.path());
    }
    return added;
}

void applyAddedChildren(SceneWriter& writer, const Node& instance)
{
    const PrefabSource prefab = instance.base();
    for (const EntityPath& path : addedChildrenOf(instance)) {
        const Node child = writer.require(path);
        requireNestableBases(writer.draft(), child.source().prefab->scope, *child.ownBlock(), prefab);
        forEachBlockOver(writer.draft(), prefab, [&](const Node& other) {
            if (other.base() == prefab && other.path() != instance.path() && !other.isInherited() &&
                other.ownBlock()->findChild(path.name()))
                throw Refusal("{} of {} has a child {} too. Rename or delete one of them first.",
                              other.path().name(), other.path().prefab, path.name());
        });

        const auto [inPrefab, overrides] = extract(writer.reader(), child, instance.path());
        writer.addImports(*prefab.document, child.source().prefab->scope);
        writer.patchOf(prefab).insertions.push_back(
            {{}, passageOf(Layout(child.source().document->text), *child.ownBlock(), inPrefab)});
        writer.patchOf(child).isRemoved = true;
        if (!overrides.entries.empty() || !overrides.children.empty())
            writer.patchOf(instance).insertions.push_back({{}, passageOf(path.name(), overrides)});
    }
    writer.flush();
}

/// Throws Refusal before it has patched anything.
void moveFieldToPrefab(SceneWriter& writer, const Node& instance, const Node& node, ComponentId id,
                       const std::string& name)
{
    const SceneReader& reader = writer.reader();
    const Node counterpart = writer.require(counterpartOf(node.path(), instance));
    const std::optional<AuthoredComponent> component = reader.componentOf(node, id);
    const std::optional<std::size_t> index = reader.program()[id].type->findField(name);
    if (!component || !index || !component->fields[*index].isSetHere ||
        !component->fields[*index].error.empty())
        throw Refusal("{} has no value of its own for '{}'.", node.path().name(), name);

    std::string text = textInPrefab(writer, instance, counterpart, *component, *index);
    writer.patchOf(counterpart, id).set(name, std::move(text));
    revertField(writer, node, id, name);
}

void applyEntries(SceneWriter& writer, const Node& instance, const Node& node)
{
    const SceneReader& reader = writer.reader();
    const bool isInstance = node.path() == instance.path();
    for (const Entry& entry : node.ownBlock()->entries) {
        const std::optional<ComponentId> id = idOfEntry(reader, node, entry);
        if (!id)
            continue;
        if (isInstance && addsComponent(reader, instance, entry))
            writer.patchOf(writer.require({instance.base().prefab->name}), *id);
        for (const FieldText& field : entry.fields) {
            if (isInstance && field.name == placeFieldIn(reader, node, entry))
                continue;
            try {
                moveFieldToPrefab(writer, instance, node, *id, field.name);
            } catch (const Refusal&) {
                continue; // It stays an override.
            }
        }
        if (!entry.fields.empty() || *id != reader.program().transform)
            writer.patchOf(node).entry(entry.name).goesWhenBare = true;
    }
    for (const Block& child : node.ownBlock()->children)
        applyEntries(writer, instance, *node.child(child.name));
}

} // namespace

bool hasOverrides(const SceneReader& reader, const Node& instance)
{
    const auto overrides = [&](const Entry& entry) {
        const std::optional<std::string> place = placeFieldIn(reader, instance, entry);
        return addsComponent(reader, instance, entry) ||
               std::ranges::any_of(entry.fields, [&](const FieldText& field) { return field.name != place; });
    };
    const Block* block = instance.ownBlock();
    return block && (!block->children.empty() || std::ranges::any_of(block->entries, overrides));
}

void applyOverrides(SceneWriter& writer, const EntityPath& instance)
{
    // Children go first, since a field may refer to one.
    applyAddedChildren(writer, requireInstance(writer, instance, "apply"));
    applyEdgeOverrides(writer, instance);
    const Node node = writer.require(instance);
    applyEntries(writer, node, node);
    writer.flush();
}

void applyField(SceneWriter& writer, const Node& node, ComponentId id, const std::string& field)
{
    const std::optional<Node> instance = instanceAround(writer.draft(), node.path());
    if (!instance)
        throw Refusal("{} is not part of an instance of a prefab.", node.path().name());
    moveFieldToPrefab(writer, *instance, node, id, field);
}

void revertOverrides(SceneWriter& writer, const EntityPath& instance)
{
    const SceneReader& reader = writer.reader();
    deleteEntities(writer, addedChildrenOf(requireInstance(writer, instance, "revert")));
    const Node node = writer.require(instance);
    for (const Entry& entry : node.ownBlock()->entries) {
        const std::optional<ComponentId> id = idOfEntry(reader, node, entry);
        if (entry.isEdge()) {
            writer.patchOf(node).entry(entry).isRemoved = true;
            continue;
        }
        if (addsComponent(reader, node, entry)) {
            removeComponent(writer, node, {.name = entry.name, .id = id});
            continue;
        }
        for (const FieldText& field : entry.fields) {
            if (field.name != placeFieldIn(reader, node, entry))
                revertField(writer, node, *id, field.name);
        }
    }
    for (const Block& child : node.ownBlock()->children)
        writer.patchOf(node).children[child.name].isRemoved = true;
    writer.flush();
}

} // namespace tidepool::authoring
