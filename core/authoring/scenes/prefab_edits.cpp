#include "core/authoring/scenes/prefab_edits.h"

#include "core/authoring/refusal.h"
#include "core/authoring/scenes/edge_overrides.h"
#include "core/authoring/scenes/extraction.h"
#include "core/authoring/scenes/instances.h"
#include "core/authoring/scenes/references.h"
#include "core/authoring/scenes/scene_files.h"

#include <utility>

namespace tidepool::authoring {
namespace {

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

} // namespace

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

} // namespace tidepool::authoring
