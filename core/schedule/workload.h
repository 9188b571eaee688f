#pragma once

#include "core/schedule/plan.h"

#include <atomic>
#include <span>

namespace tidepool {

/// The rows [begin, end) of one of a system's chunks. `begin` is a multiple of 64, so no two
/// threads share a word of presence bits.
struct RowRange {
    /// Indexes what Workload::chunkSizes gave.
    std::uint32_t chunk;
    std::uint32_t begin;
    std::uint32_t end;
};

/// The part of one system that one thread runs in one go.
struct Slice {
    SystemId system;
    /// From 0, in the order that one thread would run them.
    std::uint32_t index;
    /// Below the number of threads. The thread that calls Executor::run is 0.
    unsigned thread;
    /// Never empty for a per-entity system, and always for another.
    std::span<const RowRange> rows;
    /// Set when the slice should give up. For one thread, it is always the same flag.
    const std::atomic<bool>& stop;
};

/// The code and data behind a plan's systems. None of these functions may throw.
class Workload {
public:
    virtual ~Workload() = default;

    // These two are called on the calling thread, before the system runs: by Executor::run, before any does.

    /// The row count of each chunk of a per-entity system. Read before the next call.
    virtual std::span<const std::uint32_t> chunkSizes(SystemId system) = 0;
    /// A system that cannot split has one slice, and one with no rows has none.
    virtual void prepare(SystemId system, std::uint32_t sliceCount) = 0;

    /// Called on any thread. Returns false on a fault, or if it gave up because of `slice.stop`.
    virtual bool run(const Slice& slice) = 0;

    /// Called on any thread once all its slices have run, and before any system that waits for it
    /// starts. Systems that spawn finish one at a time, in tick order, so this is where ids are given.
    /// Unrelated systems may be running meanwhile.
    virtual void finish(SystemId system) = 0;
};

} // namespace tidepool
