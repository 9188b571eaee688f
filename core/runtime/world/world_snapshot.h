#pragma once

#include "core/runtime/world/running_world.h"

namespace tidepool {

struct GameCode;

/// A running world between two ticks or frames.
class WorldSnapshot {
public:
    /// What is the same as in `earlier`, which may be null, is shared with it.
    WorldSnapshot(const RunningWorld& world, std::shared_ptr<GameCode> code, const WorldSnapshot* earlier);
    WorldSnapshot(WorldSnapshot&&) noexcept = default;
    // Assigning would let go of the code before the values.
    WorldSnapshot& operator=(WorldSnapshot&&) = delete;

    const std::shared_ptr<GameCode>& code() const { return m_code; }
    /// Fills a new world of `code`. If that is other code, state is carried over by name.
    void restoreInto(RunningWorld& world, const GameCode& code, LocalFields localFields) const;
    std::size_t bytesBeyond(const WorldSnapshot* earlier) const;

private:
    std::shared_ptr<GameCode> m_code;
    WorldImage m_image;
    /// By slot.
    std::shared_ptr<const std::vector<Provenance>> m_provenances;
    Tasks m_tasks;
};

/// Whether `program` still declares every scene that is loaded in the world, and for that world.
bool hasScenesOf(const Program& program, const RunningWorld& world);

} // namespace tidepool
