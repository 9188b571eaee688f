#pragma once

#include "core/lang/check/context.h"

#include <tuple>

namespace tidepool::checker {

/// Follows the fields marked `[SceneRequired]` that name no entity yet. A prefab may leave one to
/// the prefabs that it is nested in.
class RequiredReferences {
public:
    /// Reports the attribute on a field that is no handle.
    explicit RequiredReferences(Context& context);

    /// `block` nests a prefab, and lacks what that lacks.
    void inherit(PrefabId prefab, const PrefabBlock& block);
    /// The entity did not have the entry's component before.
    void add(PrefabId prefab, std::uint32_t entity, const PrefabBlock::Entry& entry);
    void set(PrefabId prefab, std::uint32_t entity, ComponentId component,
             const PrefabBlock::FieldValue& field);

    /// What is still lacking in the prefabs that no other nests.
    void report() const;

private:
    struct Lacks {
        /// By entity, component and field: where the reference should be given.
        std::map<std::tuple<std::uint32_t, ComponentId, std::size_t>, SourceRange> fields;
        bool isNested = false;
    };

    Lacks& lacksOf(PrefabId prefab) { return m_lacks[static_cast<std::size_t>(prefab)]; }

    Context& m_context;
    /// The marked fields of each component.
    std::vector<std::vector<std::size_t>> m_marked;
    std::vector<Lacks> m_lacks;
};

} // namespace tidepool::checker
