#include "core/authoring/scenes/node.h"

#include <algorithm>
#include <set>

namespace tidepool::authoring {
namespace {

/// Revisions only grow, but the newest would not do: taking an override away leaves an older one the newest.
std::uint64_t withRevision(std::uint64_t mixed, const Block& block)
{
    return mixed * 0x9E3779B97F4A7C15 + block.revision;
}

void collectBases(const Block& block, std::set<std::string_view>& bases)
{
    if (!block.base.empty())
        bases.insert(block.base);
    for (const Block& child : block.children)
        collectBases(child, bases);
}

/// `wanted` holds paths under `node`, sorted.
void collectTopmost(const Node& node, std::span<const EntityPath> wanted, std::vector<Node>& found)
{
    if (wanted.front() == node.path()) {
        found.push_back(node);
        return;
    }
    const std::size_t depth = node.path().names.size();
    const auto nextName = [depth](const EntityPath& path) -> std::string_view { return path.names[depth]; };
    for (const std::string_view name : node.childNames()) {
        const auto under = std::ranges::equal_range(wanted, name, {}, nextName);
        if (!under.empty())
            collectTopmost(*node.child(name), under, found);
    }
}

} // namespace

std::optional<Node> Node::find(const Draft& draft, const EntityPath& path)
{
    const PrefabSource source = draft.findPrefab(path.prefab);
    if (!source)
        return std::nullopt;
    std::optional<Node> node = Node(draft, source, {path.prefab});
    node->m_layers.push_back({source, &source.prefab->root});
    node->m_within.push_back(source.prefab);
    for (auto name = path.names.begin(); node && name != path.names.end(); ++name)
        node = node->child(*name);
    return node;
}

std::optional<Node> Node::child(std::string_view name) const
{
    Node found(*m_draft, m_source, m_path.child(std::string(name)));
    for (const Layer& layer : m_layers) {
        if (const Block* block = layer.block->findChild(name))
            found.m_layers.push_back({layer.source, block, layer.depth});
    }
    if (found.m_layers.empty())
        return std::nullopt;

    // A child that is added to an instance is not inside the instance's prefab.
    const Layer declaration = found.m_layers.front();
    const auto declarer = std::ranges::find(m_within, declaration.source.prefab);
    found.m_within.assign(m_within.begin(), declarer + (declarer == m_within.end() ? 0 : 1));
    if (declaration.block->base.empty())
        return found;

    const PrefabSource base = m_draft->findPrefab(declaration.source.prefab->scope, declaration.block->base);
    if (base && std::ranges::count(found.m_within, base.prefab) == 0) {
        found.m_base = base;
        found.m_within.push_back(base.prefab);
        found.m_layers.insert(found.m_layers.begin(), {base, &base.prefab->root, found.m_path.names.size()});
    }
    return found;
}

std::uint64_t Node::revision() const
{
    std::uint64_t mixed = 0;
    for (const Layer& layer : m_layers)
        mixed = withRevision(mixed, *layer.block);
    return mixed;
}

std::uint64_t Node::revisionOfChild(std::string_view name) const
{
    std::uint64_t mixed = 0;
    for (const Layer& layer : m_layers) {
        if (const Block* block = layer.block->findChild(name))
            mixed = withRevision(mixed, *block);
    }
    return mixed;
}

std::vector<std::string_view> Node::childNames() const
{
    std::vector<std::string_view> names;
    for (auto layer = m_layers.begin(); layer != m_layers.end(); ++layer) {
        for (const Block& block : layer->block->children) {
            const auto declaresIt = [&](const Layer& inner) {
                return inner.block->findChild(block.name) != nullptr;
            };
            // Of two siblings with one name, which is an error, only the first can be reached.
            if (std::none_of(m_layers.begin(), layer, declaresIt) &&
                layer->block->findChild(block.name) == &block)
                names.emplace_back(block.name);
        }
    }
    return names;
}

std::vector<Node> Node::children() const
{
    std::vector<Node> all;
    for (const std::string_view name : childNames())
        all.push_back(*child(name));
    return all;
}

bool nests(const Draft& draft, PrefabSource outer, PrefabSource inner)
{
    std::vector<PrefabSource> reached{outer};
    for (std::size_t next = 0; next < reached.size() && std::ranges::count(reached, inner) == 0; ++next) {
        const PrefabText& prefab = *reached[next].prefab;
        std::set<std::string_view> bases;
        collectBases(prefab.root, bases);
        for (const std::string_view written : bases) {
            const PrefabSource base = draft.findPrefab(prefab.scope, written);
            if (base && std::ranges::count(reached, base) == 0)
                reached.push_back(base);
        }
    }
    return std::ranges::count(reached, inner) > 0;
}

std::vector<Node> topmostOf(const Draft& draft, std::span<const EntityPath> paths)
{
    std::vector<EntityPath> sorted(paths.begin(), paths.end());
    std::ranges::sort(sorted);
    std::vector<Node> found;
    for (auto first = sorted.begin(); first != sorted.end();) {
        const auto last = std::ranges::upper_bound(sorted, first->prefab, {}, &EntityPath::prefab);
        if (const std::optional<Node> root = Node::find(draft, {first->prefab}))
            collectTopmost(*root, {first, last}, found);
        first = last;
    }
    return found;
}

} // namespace tidepool::authoring
