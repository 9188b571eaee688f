#pragma once

#include "core/base/source.h"
#include "core/ecs/entity.h"
#include "core/ecs/values/value.h"

#include <optional>
#include <string>
#include <vector>

namespace tidepool {

enum class PrefabId : std::uint32_t {};
enum class PrefabBlockId : std::uint32_t {};

/// The body of a prefab, or one `entity` block in it, with its values worked out.
///
/// The entities of an instance are numbered from its root, 0, depth first. Inside a value, a
/// reference to one is the temporary handle of that number.
struct PrefabBlock {
    struct FieldValue {
        std::size_t field;
        Value value;
        /// `kilos = 10`
        SourceRange range;
    };

    /// `Load { kilos = 10 };`
    struct Entry {
        ComponentId component{};
        std::vector<FieldValue> fields;
        SourceRange range;
    };

    /// `Follows(Boss) { delay = 1 };`, or `without Follows(Boss);`. Its fields are those of the payload.
    struct Edge : Entry {
        std::uint32_t target = 0;
        bool isWithout = false;
    };

    std::string name;
    /// Its name.
    SourceRange declaredAt;
    /// All of it, from its keyword to its closing brace.
    SourceRange range;
    /// The entity that it describes.
    std::uint32_t entity = 0;
    /// A root is its own parent.
    std::uint32_t parent = 0;
    /// A nested prefab makes the entity, and this only sets its fields and edges.
    bool isInherited = false;
    /// From `: Cart`.
    std::optional<PrefabId> base;
    /// All that the entity ends up with, relationships too. Indexes Prefabs::componentSets.
    std::uint32_t componentSet = 0;
    std::vector<Entry> entries;
    std::vector<Edge> edges;
};

/// A tree of entities as data. It names the prefabs nested in it and holds no copy of them, so it is
/// never larger than its text.
struct Prefab {
    static constexpr std::uint32_t mostEntities = 1'000'000;
    static constexpr std::uint32_t mostLevels = 128;

    /// Qualified.
    std::string name;
    /// As written: the root's, and then each block before those inside it.
    std::vector<PrefabBlockId> blocks;
    /// In one instance.
    std::uint32_t entityCount = 0;
    std::uint32_t levelCount = 0;
    /// It has a component that no match can hold.
    bool isLocalOnly = false;
};

/// One entity of a prefab's instance.
struct AuthoredEntity {
    PrefabId prefab{};
    /// Its number in the instance.
    std::uint32_t entity = 0;
    /// The block that makes and names it, which may be a nested prefab's.
    PrefabBlockId block{};

    bool operator==(const AuthoredEntity&) const = default;
};

/// Every prefab of a game.
struct Prefabs {
    std::vector<Prefab> all;
    std::vector<PrefabBlock> blocks;
    /// Each combination of components that some entity has; each is sorted.
    std::vector<std::vector<ComponentId>> componentSets;

    const Prefab& operator[](PrefabId id) const { return all[static_cast<std::size_t>(id)]; }
    const PrefabBlock& operator[](PrefabBlockId id) const { return blocks[static_cast<std::size_t>(id)]; }

    /// By qualified name.
    std::optional<PrefabId> find(std::string_view name) const;
    const PrefabBlock& rootOf(PrefabId id) const { return (*this)[(*this)[id].blocks.front()]; }
    /// Those of an instance's root that is also given `added`: its own, and then the ones it lacked.
    std::vector<ComponentId> rootComponents(PrefabId id, const std::vector<ComponentId>& added) const;
    /// The names that lead from the root to an entity of an instance; none for the root.
    std::vector<std::string> pathTo(PrefabId id, std::uint32_t entity) const;
};

/// How code makes an instance of a prefab. The components that it gives are for the root.
struct PrefabUse {
    PrefabId prefab{};
    /// For each of those components: the fields that its literal names, or nothing for a whole value.
    std::vector<std::optional<std::vector<std::size_t>>> namedFields;
};

} // namespace tidepool
