#include "core/authoring/scenes/tree_edits.h"

#include "core/authoring/refusal.h"
#include "core/authoring/scenes/deletion.h"
#include "core/authoring/scenes/naming.h"
#include "core/authoring/scenes/references.h"
#include "core/ecs/values/comparison.h"

#include <algorithm>
#include <set>
#include <utility>

namespace tidepool::authoring {
namespace {

/// The topmost of `paths`, which must all be a prefab's own, and of one prefab.
std::vector<Node> requireOwnEntities(const SceneWriter& writer, std::span<const EntityPath> paths,
                                     std::string_view verb)
{
    std::vector<Node> nodes = topmostOf(writer.draft(), paths);
    for (const Node& node : nodes) {
        requireOwnEntity(node, verb);
        if (node.source() != nodes.front().source())
            throw Refusal("Only entities of one scene can be edited together.");
    }
    return nodes;
}

BlockPatch patchFor(const SceneWriter& writer, const Node& parent, const EntityPath& path,
                    const Blueprint& blueprint)
{
    const SceneReader& reader = writer.reader();
    const NameScope& scope = parent.source().prefab->scope;
    BlockPatch patch;
    std::optional<Node> base;
    if (!blueprint.base.empty()) {
        base = writer.require({blueprint.base});
        requireNestable(writer.draft(), base->source(), parent.source());
        patch.base = spellPrefab(writer.draft(), scope, base->source());
    }

    const LiteralWriter literals = writer.literalsAt(parent.source(), path);
    for (const auto& [id, value] : blueprint.components) {
        const Type& type = *value.type();
        const std::optional<AuthoredComponent> inherited =
            base ? reader.componentOf(*base, id) : std::nullopt;
        const Value unwritten = inherited ? inherited->value : Value::defaultOf(type);
        EntryPatch& entry = patch.entry(reader.vocabulary().spell(scope, type));
        entry.goesWhenBare = inherited.has_value();
        for (std::size_t index = 0; index < type.fields.size(); ++index) {
            const ValueView field = value.view().field(index);
            if (!type.fields[index].attributes.local && !areIdentical(field, unwritten.view().field(index)))
                entry.set(type.fields[index].name, literals.write(field));
        }
    }
    return patch;
}

/// The first child that stays where it is, from `before` on.
std::string firstStaying(const Node& parent, std::string_view before, const std::set<const Block*>& leaving)
{
    bool isReached = false;
    for (const std::string_view name : parent.childNames()) {
        isReached = isReached || name == before;
        if (!isReached)
            continue;
        const Node child = *parent.child(name);
        if (!child.isInherited() && !leaving.contains(child.ownBlock()))
            return std::string(name);
    }
    return {};
}

/// Whether they are the children just before `before` already.
bool areInPlace(std::span<const Node> nodes, const Node& parent, std::string_view before)
{
    const std::vector<std::string_view> names = parent.childNames();
    auto place = std::ranges::find(names, before);
    for (auto node = nodes.rbegin(); node != nodes.rend(); ++node) {
        if (place == names.begin() || node->path() != parent.path().child(std::string(*--place)))
            return false;
    }
    return true;
}

} // namespace

Node requireParent(const SceneWriter& writer, const EntityPath& path)
{
    Node parent = writer.require(path);
    if (parent.isInherited())
        throw Refusal("{} is part of the prefab {}. Open that to give it children.", path.name(),
                      parent.declaration().source.prefab->name);
    return parent;
}

void requireOwnEntity(const Node& node, std::string_view verb)
{
    if (node.path().isRoot())
        throw Refusal("{} is the root of its scene, which you cannot {}.", node.path().name(), verb);
    if (node.isInherited())
        throw Refusal("{} is part of the prefab {}. Open that, or unpack the instance, to {} it.",
                      node.path().name(), node.declaration().source.prefab->name, verb);
}

void requireNestable(const Draft& draft, PrefabSource base, PrefabSource target)
{
    if (nests(draft, base, target))
        throw Refusal("{} cannot go into {}, which would then hold itself.", base.prefab->name,
                      target.prefab->name);
}

void requireNestableBases(const Draft& draft, const NameScope& scope, const Block& block, PrefabSource target)
{
    if (const PrefabSource base = draft.findPrefab(scope, block.base))
        requireNestable(draft, base, target);
    for (const Block& child : block.children)
        requireNestableBases(draft, scope, child, target);
}

std::string spellPrefab(const Draft& draft, const NameScope& scope, PrefabSource prefab)
{
    const std::string_view plain = lastPartOf(prefab.prefab->name);
    return draft.findPrefab(scope, plain) == prefab ? std::string(plain) : prefab.prefab->name;
}

std::vector<EntityPath> createEntities(SceneWriter& writer, const Slot& slot,
                                       std::span<const Blueprint> blueprints)
{
    const Node parent = requireParent(writer, slot.parent);
    const std::string before = slot.before.empty() ? std::string() : firstStaying(parent, slot.before, {});
    NamePicker names(parent);
    std::vector<EntityPath> made;
    for (const Blueprint& blueprint : blueprints) {
        const EntityPath& path = made.emplace_back(slot.parent.child(names.pick(blueprint.name)));
        writer.patchOf(parent).insertions.push_back(
            {before, passageOf(path.name(), patchFor(writer, parent, path, blueprint))});
    }
    writer.flush();
    return made;
}

void deleteEntities(SceneWriter& writer, std::span<const EntityPath> paths)
{
    const std::vector<Node> nodes = requireOwnEntities(writer, paths, "delete");
    if (nodes.empty())
        return;
    Relocation relocation;
    for (const Node& node : nodes) {
        relocation.add(node.path().names, std::nullopt);
        writer.patchOf(node).isRemoved = true;
    }
    follow(writer, nodes.front().source(), relocation);
    // With only its line gone, an instance's edge would give way to the one that it has replaced.
    for (const AuthoredLink& link : foreseeDeletion(writer.reader(), paths, Cascading::No).severed) {
        const Node source = writer.require(link.source);
        if (source.layers().size() > 1 &&
            writer.reader().program()[link.relationship].relationship->isExclusive)
            unlink(writer, source, link.relationship, link.target);
    }
    writer.flush();
}

EntityPath renameEntity(SceneWriter& writer, const EntityPath& path, std::string_view typed)
{
    const Node node = writer.require(path);
    requireOwnEntity(node, "rename");
    EntityPath renamed =
        path.parent().child(nameAfterRename(writer.require(path.parent()), path.name(), typed));
    if (renamed == path)
        return renamed;

    Relocation relocation;
    relocation.add(path.names, renamed.names);
    follow(writer, node.source(), relocation);
    writer.patchOf(node).name = renamed.name();
    writer.flush();
    return renamed;
}

std::vector<EntityPath> moveEntities(SceneWriter& writer, std::span<const EntityPath> paths, const Slot& slot)
{
    const std::vector<Node> nodes = requireOwnEntities(writer, paths, "move");
    const Node parent = requireParent(writer, slot.parent);
    NamePicker names(parent);
    Relocation relocation;
    std::set<const Block*> leaving;
    std::vector<EntityPath> moved;
    for (const Node& node : nodes) {
        const EntityPath& path = node.path();
        if (node.source() != parent.source())
            throw Refusal("Cut and paste {} to take it to another scene.", path.name());
        if (path.holds(slot.parent))
            throw Refusal("{} cannot go under itself or one of its descendants.", path.name());
        moved.push_back(path.parent() == slot.parent ? path : slot.parent.child(names.pick(path.name())));
        if (moved.back() != path)
            relocation.add(path.names, moved.back().names);
        leaving.insert(node.ownBlock());
    }
    const std::string before = firstStaying(parent, slot.before, leaving);
    if (areInPlace(nodes, parent, before))
        return moved;

    follow(writer, parent.source(), relocation);
    const Layout layout(parent.source().document->text);
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        BlockPatch patch = std::exchange(writer.patchOf(nodes[index]), {.isRemoved = true});
        patch.name = moved[index].name();
        writer.patchOf(parent).insertions.push_back(
            {before, passageOf(layout, *nodes[index].ownBlock(), patch)});
    }
    writer.flush();
    return moved;
}

std::vector<EntityPath> duplicateEntities(SceneWriter& writer, std::span<const EntityPath> paths)
{
    const std::vector<Node> nodes = requireOwnEntities(writer, paths, "duplicate");
    std::map<EntityPath, NamePicker> pickers;
    Relocation relocation;
    std::vector<EntityPath> copies;
    for (const Node& node : nodes) {
        const EntityPath parent = node.path().parent();
        NamePicker& names = pickers.try_emplace(parent, writer.require(parent)).first->second;
        copies.push_back(parent.child(names.pick(node.path().name())));
        relocation.add(node.path().names, copies.back().names);
    }

    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const Block& original = *nodes[index].ownBlock();
        const PrefabSource source = nodes[index].source();
        BlockPatch patch{.name = copies[index].name()};
        retarget(
            writer.reader().vocabulary(), source, original,
            [&](const Names& target) { return relocation.find(target); }, patch);

        const Node parent = writer.require(copies[index].parent());
        const bool isLast = &original == &parent.ownBlock()->children.back();
        writer.patchOf(parent).insertions.push_back(
            {isLast ? "" : std::next(&original)->name,
             passageOf(Layout(source.document->text), original, patch)});
    }
    writer.flush();
    return copies;
}

} // namespace tidepool::authoring
