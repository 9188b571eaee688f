#include "core/authoring/scenes/prefab_edits.h"

#include "core/authoring/refusal.h"
#include "core/authoring/scenes/counterparts.h"
#include "core/authoring/scenes/edge_overrides.h"
#include "core/authoring/scenes/references.h"
#include "core/authoring/scenes/scene_files.h"
#include "core/authoring/scenes/value_edits.h"
#include "core/lang/program/place_field.h"

#include <algorithm>
#include <utility>

namespace tidepool::authoring {
namespace {

Node requireInstance(const SceneWriter& writer, const EntityPath& path, std::string_view verb)
{
    Node node = writer.require(path);
    requireOwnEntity(node, verb);
    if (!node.base())
        throw Refusal("{} is not an instance of a prefab.", path.name());
    requireParsed(*node.base().document);
    return node;
}

/// Nothing for an edge.
std::optional<ComponentId> idOfEntry(const SceneReader& reader, const Node& node, const Entry& entry)
{
    return entry.isEdge() ? std::nullopt : reader.idOf(node.layers().back(), entry);
}

/// The name of the field that places the entity, if that entry of its own block is the one for it.
std::optional<std::string> placeFieldIn(const SceneReader& reader, const Node& node, const Entry& entry)
{
    const std::optional<PlaceField> place = placeFieldOf(reader.program(), reader.componentIdsOf(node));
    if (!place || place->component != idOfEntry(reader, node, entry))
        return std::nullopt;
    return reader.program()[place->component].type->fields[place->field].name;
}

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

/// Puts a passage where an entity's block is, under the comments that it has.
void replaceBlock(SceneWriter& writer, const EntityPath& path, std::string_view passage)
{
    writer.flush();
    const Node node = writer.require(path);
    const Document& document = *node.source().document;
    const Span span = node.ownBlock()->span;
    const Layout layout(document.text);
    const std::string_view indentation = layout.indentationAt(span.begin);
    const std::string lines = layout.asLines(passage, indentation);
    Splices splices;
    splices.replace(
        document.text, span,
        lines.substr(indentation.size(), lines.size() - indentation.size() - layout.lineEnd().size()));
    writer.transaction().splice(document.path, std::move(splices));
}

/// Gives each field that the patch sets the text that it has in the block, and each edge that it removes all
/// of its fields.
void restoreTexts(std::string_view text, const Block& block, BlockPatch& patch)
{
    for (EntryPatch& change : patch.entries) {
        const Entry& entry = *change.findIn(block);
        if (std::exchange(change.isRemoved, false)) {
            for (const FieldText& field : entry.fields)
                change.set(field.name, std::nullopt);
        }
        for (auto& [field, value] : change.fields)
            value = entry.findField(field)->value.in(text);
    }
    for (auto& [name, child] : patch.children)
        restoreTexts(text, *block.findChild(name), child);
}

/// A block on its way into a prefab.
struct Extraction {
    /// Makes its references start at the prefab's root.
    BlockPatch inPrefab;
    /// The fields and edges that lead to what the prefab cannot name.
    BlockPatch overrides;
};

/// `root` is the entity that is, or is to be, an instance of that prefab.
Extraction extract(const SceneReader& reader, const Node& node, const EntityPath& root)
{
    const auto rebase = [&](const Names& target) -> std::optional<Relocation::Destination> {
        const EntityPath path{root.prefab, target};
        if (!reader.find(path))
            return std::nullopt;
        if (!root.holds(path) || path == root)
            return Relocation::Destination();
        return Names(target.begin() + std::ssize(root.names), target.end());
    };
    const auto onlyLost = [&](const Names& target) {
        std::optional<Relocation::Destination> destination = rebase(target);
        return destination && !*destination ? destination : std::nullopt;
    };
    Extraction extraction;
    retarget(reader.vocabulary(), node.source(), *node.ownBlock(), rebase, extraction.inPrefab);
    retarget(reader.vocabulary(), node.source(), *node.ownBlock(), onlyLost, extraction.overrides);
    restoreTexts(node.source().document->text, *node.ownBlock(), extraction.overrides);
    return extraction;
}

/// Adds what an entity's own block says to the patch of its block in the prefab, which may be null.
void mergeOverrides(const SceneWriter& writer, const Node& node, PrefabSource prefab, const Block* block,
                    BlockPatch& patch)
{
    const SceneReader& reader = writer.reader();
    const Layer& own = node.layers().back();
    for (const Entry& entry : own.block->entries) {
        if (entry.isEdge())
            continue;
        const std::optional<ComponentId> id = idOfEntry(reader, node, entry);
        const Entry* inPrefab = id && block ? reader.findEntry({prefab, block}, *id) : nullptr;
        EntryPatch& merged = patch.entry(inPrefab ? inPrefab->name : entry.name);
        for (const FieldText& field : entry.fields)
            merged.set(field.name, std::string(own.textOf(field.value)));
    }
    mergeEdgeOverrides(writer, node, block, patch);
    for (const Block& child : own.block->children) {
        const Node below = *node.child(child.name);
        if (below.isInherited())
            mergeOverrides(writer, below, prefab, block ? block->findChild(child.name) : nullptr,
                           patch.children[child.name]);
        else
            patch.insertions.push_back({{}, passageOf(Layout(own.source.document->text), child)});
    }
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

/// The patch of the prefab's entry for a component of an entity at or under its instance.
EntryPatch& entryInPrefab(SceneWriter& writer, const Node& counterpart, ComponentId id)
{
    const SceneReader& reader = writer.reader();
    const Entry* written =
        counterpart.ownBlock() ? reader.findEntry(counterpart.layers().back(), id) : nullptr;
    return writer.patchOf(counterpart)
        .entry(written ? written->name
                       : reader.vocabulary().spell(counterpart.source().prefab->scope,
                                                   *reader.program()[id].type));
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
    entryInPrefab(writer, counterpart, id).set(name, std::move(text));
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
            entryInPrefab(writer, writer.require({instance.base().prefab->name}), *id);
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

std::optional<Node> instanceAround(const Draft& draft, const EntityPath& path)
{
    std::optional<Node> node = Node::find(draft, path);
    while (node && node->isInherited())
        node = Node::find(draft, node->path().parent());
    return node && node->base() ? node : std::nullopt;
}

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

std::string makePrefab(SceneWriter& writer, const std::filesystem::path& game, const EntityPath& path)
{
    const SceneReader& reader = writer.reader();
    const Node node = writer.require(path);
    requireOwnEntity(node, "make a prefab of");
    const Block& block = *node.ownBlock();
    if (!block.base.empty())
        throw Refusal("{} is already an instance of {}.", path.name(), block.base);

    auto [inPrefab, instance] = extract(reader, node, path);
    for (const Entry& entry : block.entries) {
        const std::optional<std::string> place = placeFieldIn(reader, node, entry);
        if (const FieldText* field = place ? entry.findField(*place) : nullptr) {
            inPrefab.entry(entry.name).set(field->name, std::nullopt);
            instance.entry(entry.name)
                .set(field->name, std::string(node.layers().back().textOf(field->value)));
        }
    }

    const NameScope scope = node.source().prefab->scope;
    const bool isFree = unusedName(reader, path.name(), "Prefab") == path.name();
    std::string name = createPrefab(writer, game, isFree ? path.name() : path.name() + "Prefab",
                                    bodyOf(Layout(node.source().document->text), block, inPrefab));
    const PrefabSource made = writer.draft().findPrefab(name);
    writer.addImports(*made.document, scope);
    instance.base = spellPrefab(writer.draft(), scope, made);
    replaceBlock(writer, path, passageOf(path.name(), instance));
    return name;
}

void unpack(SceneWriter& writer, const EntityPath& instance)
{
    const SceneReader& reader = writer.reader();
    const Node node = requireInstance(writer, instance, "unpack");
    const PrefabSource prefab = node.base();
    const auto fromInstance = [&](const Names& target) -> std::optional<Relocation::Destination> {
        if (!reader.find({prefab.prefab->name, target}))
            return std::nullopt;
        Names names = instance.names;
        names.insert(names.end(), target.begin(), target.end());
        return names;
    };
    BlockPatch patch;
    retarget(reader.vocabulary(), prefab, prefab.prefab->root, fromInstance, patch);
    mergeOverrides(writer, node, prefab, &prefab.prefab->root, patch);

    const std::string body = bodyOf(Layout(prefab.document->text), prefab.prefab->root, patch);
    writer.addImports(*node.source().document, prefab.prefab->scope);
    replaceBlock(writer, instance,
                 fmt::format("entity {}{}{}", instance.name(),
                             body.find('\n') == std::string::npos ? ' ' : '\n', body));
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
