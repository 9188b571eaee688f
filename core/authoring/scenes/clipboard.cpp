#include "core/authoring/scenes/clipboard.h"

#include "core/authoring/refusal.h"
#include "core/authoring/scenes/naming.h"
#include "core/authoring/scenes/references.h"

#include <algorithm>

namespace tidepool::authoring {
namespace {

/// Pasted text as a prefab of its own, so that it can be read and patched like any other.
Document asDocument(std::string_view text)
{
    const std::size_t headerEnd = outlineOf(text).headerEnd;
    const std::size_t start =
        headerEnd == 0 ? 0 : std::min(Layout(text).skipTrivia(headerEnd) + 1, text.size());
    Document document{
        .text = fmt::format("{}\nprefab Pasted\n{{\n{}\n}}\n", text.substr(0, start), text.substr(start))};
    document.outline = outlineOf(document.text);

    const std::vector<PrefabText>& prefabs = document.outline.prefabs;
    if (document.outline.brokenLine || prefabs.size() != 1 || prefabs.front().root.children.empty())
        throw Refusal("The clipboard holds no entities.");
    return document;
}

} // namespace

std::string copyEntities(const SceneReader& reader, std::span<const EntityPath> paths)
{
    const std::vector<Node> nodes = topmostOf(reader.draft(), paths);
    Relocation copied;
    for (const Node& node : nodes) {
        requireOwnEntity(node, "copy");
        copied.add(node.path().names, std::nullopt);
    }

    // A reference that leads out of the copy must not look as if it led into it.
    NamePicker names;
    std::set<std::string> imports;
    for (const Node& node : nodes) {
        const auto reserve = [&](const Names& target) -> std::optional<Relocation::Destination> {
            if (!copied.find(target) && reader.find({node.path().prefab, target}))
                names.reserve(target.front());
            return std::nullopt;
        };
        BlockPatch unchanged;
        retarget(reader.vocabulary(), node.source(), *node.ownBlock(), reserve, unchanged);

        const NameScope& scope = node.source().prefab->scope;
        imports.insert(scope.imports.begin(), scope.imports.end());
        for (std::string_view around = scope.space; !around.empty(); around = namespaceOf(around))
            imports.emplace(around);
    }

    Relocation relocation;
    std::vector<BlockPatch> patches;
    for (const Node& node : nodes) {
        patches.push_back({.name = names.pick(node.path().name())});
        relocation.add(node.path().names, Names{*patches.back().name});
    }

    std::string text;
    for (const std::string& space : imports)
        text += fmt::format("using {};\n", space);
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const PrefabSource source = nodes[index].source();
        const Block& block = *nodes[index].ownBlock();
        retarget(
            reader.vocabulary(), source, block, [&](const Names& target) { return relocation.find(target); },
            patches[index]);
        text += (text.empty() ? "" : "\n") + passageOf(Layout(source.document->text), block, patches[index]) +
                '\n';
    }
    return text;
}

std::vector<EntityPath> pasteEntities(SceneWriter& writer, const Slot& slot, std::string_view text,
                                      std::set<std::string>* lostTargets)
{
    const Node parent = requireParent(writer, slot.parent);
    const Document document = asDocument(text);
    const PrefabSource pasted{&document, &document.outline.prefabs.front()};
    const Vocabulary& vocabulary = writer.reader().vocabulary();
    requireNestableBases(writer.draft(), pasted.prefab->scope, pasted.prefab->root, parent.source());

    const std::vector<PrefabSource> prefabs = writer.draft().prefabs();
    for (const std::string& space : pasted.prefab->scope.imports) {
        const auto isInSpace = [&](PrefabSource other) { return other.prefab->scope.space == space; };
        if (vocabulary.hasNamespace(space) || std::ranges::any_of(prefabs, isInSpace))
            writer.addImport(*parent.source().document, space);
    }

    NamePicker names(parent);
    Relocation relocation;
    std::vector<EntityPath> made;
    for (const Block& block : pasted.prefab->root.children) {
        made.push_back(slot.parent.child(names.pick(block.name)));
        relocation.add({block.name}, made.back().names);
    }

    const auto follow = [&](const Names& target,
                            bool mayBeConstant) -> std::optional<Relocation::Destination> {
        if (std::optional<Relocation::Destination> inside = relocation.find(target))
            return inside;
        const auto isDeclared = [&](const std::string& name) { return vocabulary.declares(name); };
        if (writer.reader().find({slot.parent.prefab, target}) ||
            (mayBeConstant &&
             std::ranges::any_of(pasted.prefab->scope.meaningsOf(target.front()), isDeclared)))
            return std::nullopt;
        if (lostTargets)
            lostTargets->insert(dotted(target));
        return Relocation::Destination();
    };
    const auto ofEdges = [&](const Names& target) { return follow(target, false); };
    // In a value, a name that is no entity's may be a constant's.
    const auto change = [&](const Names& target) { return follow(target, true); };
    const Layout layout(document.text);
    for (std::size_t index = 0; index < made.size(); ++index) {
        const Block& block = pasted.prefab->root.children[index];
        BlockPatch patch{.name = made[index].name()};
        retarget(vocabulary, pasted, block, change, patch, ofEdges);
        writer.patchOf(parent).insertions.push_back({slot.before, passageOf(layout, block, patch)});
    }
    writer.flush();
    return made;
}

} // namespace tidepool::authoring
