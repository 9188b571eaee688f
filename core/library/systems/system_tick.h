#pragma once

#include "core/library/systems/system_list.h"
#include "core/schedule/executor.h"

namespace tidepool::ecs::detail {

/// One tick of C++ systems on one world, as the executor sees it.
class SystemTick final : public Workload {
public:
    /// The entries are by SystemId. Throws if a singleton is missing.
    SystemTick(World& world, std::span<const SystemEntry* const> entries);

    /// Runs the systems and applies their commands, or throws as Schedule::tick says. Only once.
    void runOn(Executor& executor);

    std::span<const std::uint32_t> chunkSizes(SystemId system) override;
    void prepare(SystemId system, std::uint32_t sliceCount) override;
    bool run(const Slice& slice) override;
    void finish(SystemId) override {}

private:
    struct Outcome {
        Commands commands;
        std::exception_ptr failure;
    };

    struct Turn {
        const SystemEntry* entry = nullptr;
        /// Null unless it runs for entities.
        std::unique_ptr<Matches> matches;
        std::vector<std::uint32_t> chunkSizes;
        std::vector<void*> singletons;
        /// One for each slice.
        std::vector<Outcome> outcomes;
    };

    Turn prepareTurn(const SystemEntry& entry) const;
    void* findSingleton(const Access& singleton, const SystemEntry& entry) const;
    void applyCommands();

    World& m_world;
    std::vector<Turn> m_turns;
};

} // namespace tidepool::ecs::detail
