#pragma once

#include "core/ecs/world.h"
#include "core/ir/lookup_abi.h"

#include <mutex>
#include <vector>

namespace tidepool {

/// A LookupTable for each component of one world, brought up to date by whichever thread asks first.
/// One that nothing asks for costs no time.
class LookupTables {
public:
    LookupTables(const World& world, std::size_t componentCount);

    LookupTable& of(ComponentId component, bool isPrevious);
    /// For a table that `of` has given. See helper::fillLookupEntry.
    static bool fillEntry(LookupTable& table, ChunkId chunk);

private:
    struct Table : LookupTable {
        const World* world = nullptr;
        ComponentId component{};
        bool isPrevious = false;
        std::vector<std::uint64_t> words;
        std::mutex mutex;

        std::uint64_t stampNow() const { return 2 * (world->structureVersion() + 1); }
        std::size_t width() const { return firstColumnWord + world->typeOf(component).leaves.size(); }
        bool isCurrent() const;
        void refresh();
    };

    /// Two for each component.
    std::vector<Table> m_tables;
};

} // namespace tidepool
