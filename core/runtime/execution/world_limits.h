#pragma once

#include "core/runtime/execution/code_host.h"
#include "core/runtime/world/running_world.h"

namespace tidepool {

/// Ends a game whose world keeps growing, before it takes all memory.
///
/// The verdict follows from what the world holds, so it comes on the same tick at any thread count. Measuring
/// that is slow, and is done only once a quick upper bound has passed the limit.
class WorldLimits {
public:
    static constexpr std::size_t mostEntities = 16'000'000;
    static constexpr std::size_t mostBytes = std::size_t{1536} << 20;

    WorldLimits(CodeHost& host, RunningWorld& world);

    // Each keeps a fault and returns false if a limit is passed.

    bool checkAfterSpawn(ChangeStamp stamp)
    {
        return m_world.storage().entityCount() <= m_harmlessCount || checkRows(stamp, std::nullopt);
    }
    bool checkBeforeInstance(PrefabId prefab, ChangeStamp stamp)
    {
        return m_world.storage().entityCount() + m_world.program().prefabs[prefab].entityCount <=
                   m_harmlessCount ||
               checkRows(stamp, prefab);
    }
    /// At the end of a tick or a frame.
    bool checkEverything();

private:
    bool checkRows(ChangeStamp stamp, std::optional<PrefabId> coming);
    bool fail(SourceRange range, const std::string& reason, const code::Routine* routine = nullptr);

    CodeHost& m_host;
    RunningWorld& m_world;
    std::size_t m_widestRow;
    /// So many entities are within the limits, whatever those that are yet to come hold.
    std::size_t m_harmlessCount = 0;
    /// From the last time that text and containers were measured.
    std::size_t m_measuredHeapBytes = 0;
    std::int64_t m_everTakenThen = 0;
};

} // namespace tidepool
