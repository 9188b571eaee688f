#include "core/authoring/scenes/references.h"

#include "core/ecs/values/handles.h"

#include <algorithm>
#include <utility>

namespace tidepool::authoring {
namespace {

class Retargeter {
public:
    Retargeter(const Vocabulary& vocabulary, PrefabSource source, const Retarget& change,
               const Retarget& ofEdges, BlockPatch& patch)
        : m_vocabulary(vocabulary), m_source(source), m_change(change), m_ofEdges(ofEdges), m_patch(patch)
    {}

    void visit(const Block& block)
    {
        for (const Entry& entry : block.entries) {
            if (entry.isEdge() && entry.target != "this")
                visitTarget(entry);
            for (const FieldText& field : entry.fields)
                visit(entry, field);
        }
        for (const Block& child : block.children) {
            m_place.push_back(child.name);
            visit(child);
            m_place.pop_back();
        }
    }

private:
    void visitTarget(const Entry& edge)
    {
        const std::optional<Relocation::Destination> destination = m_ofEdges(undotted(edge.target));
        if (!destination)
            return;
        EntryPatch& patch = m_patch.descendant(m_place).entry(edge);
        if (*destination)
            patch.newTarget = dotted(**destination);
        else
            patch.isRemoved = true;
    }

    void visit(const Entry& entry, const FieldText& field)
    {
        const std::string_view text = m_source.document->text;
        Splices splices;
        for (const Span path : field.paths) {
            const std::optional<Relocation::Destination> destination = m_change(undotted(path.in(text)));
            if (destination && mayHoldEntity(entry, field))
                splices.replace(text, path, *destination ? dotted(**destination) : "default");
        }
        if (!splices.isEmpty())
            m_patch.descendant(m_place).entry(entry).set(field.name, splices.appliedTo(text, field.value));
    }

    /// `Color.red` is no reference, even in a scene with such an entity.
    bool mayHoldEntity(const Entry& entry, const FieldText& field) const
    {
        const Type* type = m_vocabulary.findType(m_source.prefab->scope, entry.name);
        const std::optional<std::size_t> index = type ? type->findField(field.name) : std::nullopt;
        return !index || canHoldEntities(*type->fields[*index].type);
    }

    const Vocabulary& m_vocabulary;
    PrefabSource m_source;
    const Retarget& m_change;
    const Retarget& m_ofEdges;
    BlockPatch& m_patch;
    Names m_place;
};

/// What a relocation in `source` does to an entity that another prefab inherits from it.
std::optional<Relocation::Destination> findInherited(const Node& node, PrefabSource source,
                                                     const Relocation& relocation)
{
    const auto layer = std::ranges::find(node.layers(), source, &Layer::source);
    if (layer == node.layers().end())
        return std::nullopt;
    const std::span<const std::string> names = node.path().names;
    std::optional<Relocation::Destination> destination = relocation.find(names.subspan(layer->depth));
    if (destination && *destination)
        (*destination)
            ->insert((*destination)->begin(), names.begin(), names.begin() + std::ptrdiff_t(layer->depth));
    return destination;
}

/// The path may lead on through the moved entity into a prefab nested in it.
std::optional<Relocation::Destination> findThrough(const Node& root, const Names& path, PrefabSource source,
                                                   const Relocation& relocation)
{
    std::optional<Node> node = root;
    for (auto name = path.begin(); name != path.end() && (node = node->child(*name)); ++name) {
        if (std::optional<Relocation::Destination> destination = findInherited(*node, source, relocation)) {
            if (*destination)
                (*destination)->insert((*destination)->end(), name + 1, path.end());
            return destination;
        }
    }
    return std::nullopt;
}

void moveOverrides(SceneWriter& writer, const Node& parent, PrefabSource source, const Relocation& relocation)
{
    for (const Block& block : parent.ownBlock()->children) {
        const Node node = *parent.child(block.name);
        const std::optional<Relocation::Destination> destination = findInherited(node, source, relocation);
        if (!destination) {
            moveOverrides(writer, node, source, relocation);
        } else if (*destination &&
                   std::ranges::equal(std::span(**destination).first((*destination)->size() - 1),
                                      parent.path().names)) {
            writer.patchOf(node).name = (*destination)->back();
        } else {
            BlockPatch overrides = std::exchange(writer.patchOf(node), {.isRemoved = true});
            absorb(node.layers().back(), overrides);
            if (*destination)
                writer.patchOf(node.source()).descendant(**destination) = std::move(overrides);
        }
    }
}

void visitBlocks(const Node& node, const std::function<void(const Node&)>& visit)
{
    visit(node);
    for (const Block& block : node.ownBlock()->children)
        visitBlocks(*node.child(block.name), visit);
}

/// Those with a syntax error are left out, since they cannot be edited.
std::vector<Node> rootsOver(const Draft& draft, PrefabSource source)
{
    std::vector<Node> roots;
    for (const PrefabSource outer : draft.prefabs()) {
        if (outer != source && !outer.document->outline.brokenLine && nests(draft, outer, source))
            roots.push_back(*Node::find(draft, {outer.prefab->name}));
    }
    return roots;
}

} // namespace

std::optional<Relocation::Destination> Relocation::find(std::span<const std::string> path) const
{
    Names start;
    for (auto name = path.begin(); name != path.end(); ++name) {
        start.push_back(*name);
        if (const auto move = m_moves.find(start); move != m_moves.end()) {
            Destination destination = move->second;
            if (destination)
                destination->insert(destination->end(), name + 1, path.end());
            return destination;
        }
    }
    return std::nullopt;
}

void retarget(const Vocabulary& vocabulary, PrefabSource source, const Block& block, const Retarget& change,
              BlockPatch& patch, const Retarget& ofEdges)
{
    Retargeter(vocabulary, source, change, ofEdges ? ofEdges : change, patch).visit(block);
}

void follow(SceneWriter& writer, PrefabSource source, const Relocation& relocation)
{
    const Vocabulary& vocabulary = writer.reader().vocabulary();
    const auto inSource = [&](const Names& target) {
        std::optional<Relocation::Destination> destination = relocation.find(target);
        return destination && writer.reader().find({source.prefab->name, target}) ? destination
                                                                                  : std::nullopt;
    };
    retarget(vocabulary, source, source.prefab->root, inSource, writer.patchOf(source));

    for (const Node& root : rootsOver(writer.draft(), source)) {
        const auto inOuter = [&](const Names& target) {
            return findThrough(root, target, source, relocation);
        };
        retarget(vocabulary, root.source(), *root.ownBlock(), inOuter, writer.patchOf(root.source()));
        moveOverrides(writer, root, source, relocation);
    }
}

void absorb(const Layer& layer, BlockPatch& patch)
{
    for (const Entry& entry : layer.block->entries) {
        EntryPatch& target = patch.entry(entry);
        const auto changes = std::exchange(target.fields, {});
        for (const FieldText& field : entry.fields)
            target.set(field.name, std::string(layer.textOf(field.value)));
        for (const auto& [field, value] : changes)
            target.set(field, value);
    }
    for (const Block& child : layer.block->children)
        absorb({layer.source, &child, layer.depth}, patch.children[child.name]);
}

void forEachBlockOver(const Draft& draft, PrefabSource source, const std::function<void(const Node&)>& visit)
{
    for (const Node& root : rootsOver(draft, source))
        visitBlocks(root, visit);
}

} // namespace tidepool::authoring
