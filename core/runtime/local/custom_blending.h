#pragma once

#include "core/ecs/storage/chunk.h"
#include "core/runtime/execution/code_host.h"

#include <span>
#include <vector>

namespace tidepool {

/// A part of a component or singleton, or all of it, whose type declares an `Interpolate`.
struct CustomBlend {
    const Type* type;
    /// Both within the whole.
    std::uint32_t offset;
    std::uint32_t firstLeaf;
    /// The leaves of `type` that take the function's result. Text, containers, and `[Snap]` and
    /// `local` fields keep their newest values.
    std::vector<std::uint32_t> blendedLeaves;
};

/// The outermost ones, in order.
std::vector<CustomBlend> findCustomBlends(const Program& program, const Type& type);

/// Calls a game's `Interpolate` functions. A fault in one stays in the context, and no more are called.
class CustomBlender {
public:
    CustomBlender(const CodeHost& host, Context& context) : m_host(host), m_context(context) {}

    /// For whole values. Overwrites the blended leaves of `result`, and no others.
    void blendValue(const CustomBlend& blend, const std::byte* from, const std::byte* to, float progress,
                    std::byte* result) const;
    /// `results` has a column for each leaf of the blend's type.
    void blendRows(const CustomBlend& blend, const Chunk& chunk, ComponentId component, float progress,
                   std::span<Column> results) const;

private:
    const CodeHost& m_host;
    Context& m_context;
};

} // namespace tidepool
