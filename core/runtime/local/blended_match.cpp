#include "core/runtime/local/blended_match.h"

#include "core/runtime/local/blending.h"

#include <utility>

namespace tidepool {

void BlendedMatch::prepareFor(const BoundRoutine& view)
{
    for (const Binding& binding : view.bindings()) {
        if (binding.kind == Binding::Kind::Entities || binding.kind == Binding::Kind::Mask)
            continue;
        const code::RoutineParameter& parameter = view.parameterOf(binding);
        if (parameter.world != code::WorldKind::Match)
            continue;
        if (binding.kind == Binding::Kind::Column)
            keepPrevious(parameter, binding.leaf);
        for (const Binding& inner : binding.chunkBindings) {
            if (inner.kind == Binding::Kind::Column)
                keepPrevious(parameter.query[inner.parameter], inner.leaf);
        }
        if (view.matchSingletonOf(binding) && hasBlendedLeaves(*parameter.type))
            m_match.storage().singletons().keepPrevious(m_match.storageId(parameter.singleton));
    }
}

void BlendedMatch::keepPrevious(const code::RoutineParameter& component, std::uint32_t leaf)
{
    const BlendGroup group = blendGroupOf(*component.type, leaf);
    for (std::uint32_t lane = 0; lane < group.leafCount; ++lane)
        m_match.storage().keepPrevious(component.component, group.firstLeaf + lane);
}

void BlendedMatch::beginFrame(float progress)
{
    m_progress = progress;
    ++m_frame;
}

std::byte* BlendedMatch::column(const Chunk& chunk, ComponentId component, std::uint32_t leaf)
{
    const Type& type = m_match.storage().typeOf(component);
    const BlendGroup group = blendGroupOf(type, leaf);
    if (group.leafCount == 0 || m_progress >= 1)
        return chunk.column(component, leaf);

    Scratch& scratch = m_scratch[{chunk.id(), component, group.firstLeaf}];
    if (scratch.capacity < chunk.capacity()) {
        scratch.capacity = chunk.capacity();
        scratch.columns.clear();
        for (std::uint32_t lane = 0; lane < group.leafCount; ++lane)
            scratch.columns.emplace_back(*type.leaves[leaf].type).reallocate(scratch.capacity, 0);
    }
    if (std::exchange(scratch.frame, m_frame) != m_frame) {
        BlendArrays arrays;
        for (std::uint32_t lane = 0; lane < group.leafCount; ++lane) {
            arrays.from[lane] = chunk.previousColumn(component, group.firstLeaf + lane);
            arrays.to[lane] = chunk.column(component, group.firstLeaf + lane);
            arrays.result[lane] = scratch.columns[lane].cell(0);
        }
        blendArrays(type.leaves[group.firstLeaf], arrays, chunk.rowCount(), m_progress);
    }
    return scratch.columns[leaf - group.firstLeaf].cell(0);
}

void BlendedMatch::copySingleton(SingletonId singleton, std::byte* copy) const
{
    const ValueView current = m_match.singleton(singleton);
    assignValue(*current.type, copy, current.bytes);
    if (m_progress < 1)
        blendValue(m_match.storage().singletons().previous(m_match.storageId(singleton)), current, m_progress,
                   copy);
}

} // namespace tidepool
