#include "tests/fuzz/targets/scene_edits.h"

#include "core/authoring/refusal.h"
#include "core/authoring/scenes/clipboard.h"
#include "core/authoring/scenes/deletion.h"
#include "core/authoring/scenes/instances.h"
#include "core/authoring/scenes/overrides.h"
#include "core/authoring/scenes/prefab_edits.h"
#include "core/authoring/scenes/value_edits.h"
#include "tests/fuzz/targets/target.h"

#include <algorithm>
#include <random>

namespace tidepool::fuzz {
namespace {

using namespace authoring;

/// A few lines can nest a great many, of which the hierarchy too reads only those in sight.
constexpr std::size_t mostEntitiesRead = 64;

std::vector<EntityPath> readEntities(const SceneReader& reader)
{
    std::vector<EntityPath> paths;
    for (const PrefabSource& source : reader.draft().prefabs())
        paths.push_back({source.prefab->name});
    for (std::size_t index = 0; index < std::min(paths.size(), mostEntitiesRead); ++index) {
        const std::optional<Node> node = reader.find(paths[index]);
        require(node.has_value(), "an entity is found by its path", dotted(paths[index].names));
        reader.componentsOf(*node);
        edgesOf(reader, *node);
        if (node->base())
            hasOverrides(reader, *node);
        for (const Node& child : node->children())
            paths.push_back(child.path());
    }
    return paths;
}

/// What an edit is done to.
struct Subject {
    SceneWriter& writer;
    const Node& node;
    const EntityPath& other;

    const SceneReader& reader() const { return writer.reader(); }
    std::span<const EntityPath> paths() const { return {&node.path(), 1}; }
    EntityPath instance() const { return instanceAround(node.draft(), node.path()).value_or(node).path(); }
    ComponentId id(std::string_view name) const { return reader().program().findComponent(name).value(); }
};

void rewriteComponents(const Subject& it)
{
    for (const AuthoredComponent& component : it.reader().componentsOf(it.node)) {
        const std::optional<Node> model = it.reader().find(it.other);
        const auto copied = component.id ? it.reader().componentOf(*model, *component.id) : std::nullopt;
        if (copied)
            setComponent(it.writer, it.node, *component.id, copied->value.view());
        else if (!component.isInherited)
            removeComponent(it.writer, it.node, component);
    }
}

void rewriteEdges(const Subject& it)
{
    const std::vector<AuthoredEdge> edges = edgesOf(it.reader(), it.node);
    if (!edges.empty())
        retarget(it.writer, it.node, edges.front().component.id.value(), edges.front().target, it.other);
    if (edges.size() > 1)
        unlink(it.writer, it.node, edges.back().component.id.value(), edges.back().target);
}

constexpr void (*sceneEdits[])(const Subject&) = {
    [](const Subject& it) {
        createEntities(it.writer, {it.node.path()}, std::vector<Blueprint>{{"New", it.other.prefab}});
    },
    [](const Subject& it) {
        foreseeDeletion(it.reader(), it.paths(), Cascading::Yes);
        deleteEntities(it.writer, it.paths());
    },
    [](const Subject& it) { renameEntity(it.writer, it.node.path(), it.other.name()); },
    [](const Subject& it) { moveEntities(it.writer, it.paths(), {it.other}); },
    [](const Subject& it) { duplicateEntities(it.writer, it.paths()); },
    [](const Subject& it) { pasteEntities(it.writer, {it.other}, copyEntities(it.reader(), it.paths())); },
    [](const Subject& it) { addComponent(it.writer, it.node, it.id("Load")); },
    [](const Subject& it) { setFieldText(it.writer, it.node, it.id("Load"), 0, "1 + 2"); },
    [](const Subject& it) { link(it.writer, it.node, it.id("Follows"), it.other); },
    [](const Subject& it) { makePrefab(it.writer, "Main.tprefab", it.node.path()); },
    [](const Subject& it) { unpack(it.writer, it.instance()); },
    [](const Subject& it) { applyOverrides(it.writer, it.instance()); },
    [](const Subject& it) { revertOverrides(it.writer, it.instance()); },
    rewriteComponents,
    rewriteEdges,
};

bool isSameBlock(const Block& a, const Block& b)
{
    return a.span == b.span && a.entries == b.entries &&
           std::ranges::equal(a.children, b.children, isSameBlock);
}

void checkEdited(const Document& document)
{
    const Outline fresh = outlineOf(document.text);
    require(!fresh.brokenLine, "an edit makes no syntax error", document.text);
    require(std::ranges::equal(document.outline.prefabs, fresh.prefabs, isSameBlock, &PrefabText::root,
                               &PrefabText::root),
            "the outline follows an edit", document.text);
}

} // namespace

void readAndEdit(Draft& draft, const SceneReader& reader, std::uint32_t choice)
{
    const std::vector<EntityPath> paths = readEntities(reader);
    if (paths.empty())
        return;
    const std::string original = draft.find("Main.tprefab")->text;
    std::minstd_rand random(choice);
    for (const auto edit : sceneEdits) {
        const EntityPath& path = paths[random() % paths.size()];
        try {
            Transaction undone(draft);
            SceneWriter writer(reader, undone);
            edit({writer, writer.require(path), paths[random() % paths.size()]});
            writer.flush();
            checkEdited(*draft.find("Main.tprefab"));
        } catch (const Refusal& refusal) {
            require(*refusal.what() != '\0', "a refusal says why");
        }
        require(draft.find("Main.tprefab")->text == original, "undoing gives back the same bytes");
    }
}

} // namespace tidepool::fuzz
