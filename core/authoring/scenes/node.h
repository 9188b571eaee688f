#pragma once

#include "core/authoring/draft.h"
#include "core/authoring/scenes/entity_path.h"

namespace tidepool::authoring {

/// One block of text that says something about an entity.
struct Layer {
    PrefabSource source;
    const Block* block = nullptr;
    /// How many names of the entity's path lead to the root of that block's prefab.
    /// 0 for a block of the path's own prefab.
    std::size_t depth = 0;

    std::string_view textOf(Span span) const { return span.in(source.document->text); }
};

/// An entity of a prefab, found through any nested prefabs. Valid until the draft changes.
class Node {
public:
    static std::optional<Node> find(const Draft& draft, const EntityPath& path);

    const Draft& draft() const { return *m_draft; }
    const EntityPath& path() const { return m_path; }
    /// The path's own prefab.
    PrefabSource source() const { return m_source; }
    /// From the innermost prefab outwards: each overrides those before it. There is at least one.
    std::span<const Layer> layers() const { return m_layers; }
    /// Those that its own block overrides.
    std::span<const Layer> inheritedLayers() const
    {
        return layers().first(m_layers.size() - (ownBlock() ? 1 : 0));
    }
    /// The one whose block makes the entity, as against overriding it or being its base.
    const Layer& declaration() const { return m_layers[m_base ? 1 : 0]; }
    /// Its block in the path's own prefab. Null for an inherited entity with no overrides.
    const Block* ownBlock() const { return m_layers.back().depth == 0 ? m_layers.back().block : nullptr; }

    /// Whether it comes with a nested prefab, so that only its fields can be changed from here.
    bool isInherited() const { return declaration().depth > 0; }
    /// The prefab that it is an instance of, if any.
    PrefabSource base() const { return m_base; }
    /// Whether its base names no prefab, or one that holds itself.
    bool lacksBase() const { return !m_base && !declaration().block->base.empty(); }

    /// Differs whenever a block of this entity or of one under it does. That leaves out the prefabs
    /// that its descendants are instances of.
    std::uint64_t revision() const;
    /// The same for a child, cheaply, but also leaving out the prefab that it is an instance of itself.
    /// 0 if there is no such child.
    std::uint64_t revisionOfChild(std::string_view name) const;

    /// Inherited ones first.
    std::vector<std::string_view> childNames() const;
    std::vector<Node> children() const;
    std::optional<Node> child(std::string_view name) const;

private:
    Node(const Draft& draft, PrefabSource source, EntityPath path)
        : m_draft(&draft), m_source(source), m_path(std::move(path))
    {}

    const Draft* m_draft;
    PrefabSource m_source;
    EntityPath m_path;
    std::vector<Layer> m_layers;
    PrefabSource m_base;
    /// The prefabs that it is inside, which it cannot be an instance of.
    std::vector<const PrefabText*> m_within;
};

/// Whether `outer` is `inner`, or holds an instance of it at any depth.
bool nests(const Draft& draft, PrefabSource outer, PrefabSource inner);

/// The entities that exist and are under none of the others, in the order of the hierarchy.
std::vector<Node> topmostOf(const Draft& draft, std::span<const EntityPath> paths);

} // namespace tidepool::authoring
