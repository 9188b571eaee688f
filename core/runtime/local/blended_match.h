#pragma once

#include "core/runtime/execution/bound_routine.h"
#include "core/runtime/local/blending.h"
#include "core/runtime/local/custom_blending.h"

#include <map>
#include <tuple>

namespace tidepool {

/// The match as views see it: somewhere between its last two ticks.
///
/// Only what some view reads is remembered from the tick before, and each column is blended once a
/// frame, however many views read it.
class BlendedMatch final : public ColumnSource {
public:
    /// The context must have a match.
    BlendedMatch(const CodeHost& host, Context& context);

    /// Whether views may see another value of the type than the stored one.
    bool blends(const Type& type) const;

    /// Has the match keep the previous values of all that the view reads.
    void prepareFor(const BoundRoutine& view);
    /// A `progress` of 1 shows the last tick exactly.
    void beginFrame(float progress);

    /// The stored column itself, for a leaf that does not blend, or has not changed in this chunk.
    std::byte* column(const Chunk& chunk, ComponentId component, std::uint32_t leaf) override;
    /// Makes `copy`, a valid value of the singleton's type, its blended value.
    void copySingleton(SingletonId singleton, std::byte* copy) const;

private:
    struct Scratch {
        std::vector<Column> columns;
        std::uint32_t capacity = 0;
        std::uint64_t frame = 0;
        /// In that frame, so that the stored columns serve in place of these.
        bool isAtRest = false;
    };

    void keepPrevious(const code::RoutineParameter& component, std::uint32_t leaf);
    std::span<const CustomBlend> customBlendsOf(const Type& type) const;
    /// Null if the leaf blends by the usual rules, or not at all.
    const CustomBlend* customBlendOf(const Type& type, std::uint32_t leaf) const;
    BlendGroup groupOf(const Type& type, std::uint32_t leaf) const;

    RunningWorld& m_match;
    CustomBlender m_blender;
    /// Of the components and singletons that have any.
    std::map<const Type*, std::vector<CustomBlend>> m_customBlends;
    float m_progress = 1;
    std::uint64_t m_frame = 0;
    /// By the first leaf of a group.
    std::map<std::tuple<ChunkId, ComponentId, std::uint32_t>, Scratch> m_scratch;
};

} // namespace tidepool
