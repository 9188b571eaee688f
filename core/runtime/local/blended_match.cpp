#include "core/runtime/local/blended_match.h"

#include <algorithm>
#include <utility>

namespace tidepool {

BlendedMatch::BlendedMatch(const CodeHost& host, Context& context)
    : m_match(*context.worlds->match), m_blender(host, context)
{
    const auto survey = [&](const auto& state) {
        if (std::vector<CustomBlend> found = findCustomBlends(host.program(), *state.type); !found.empty())
            m_customBlends.emplace(state.type, std::move(found));
    };
    std::ranges::for_each(host.program().components, survey);
    std::ranges::for_each(host.program().singletons, survey);
}

bool BlendedMatch::blends(const Type& type) const
{
    return hasBlendedLeaves(type) || m_customBlends.contains(&type);
}

std::span<const CustomBlend> BlendedMatch::customBlendsOf(const Type& type) const
{
    const auto found = m_customBlends.find(&type);
    return found == m_customBlends.end() ? std::span<const CustomBlend>() : found->second;
}

const CustomBlend* BlendedMatch::customBlendOf(const Type& type, std::uint32_t leaf) const
{
    for (const CustomBlend& blend : customBlendsOf(type)) {
        if (leaf >= blend.firstLeaf &&
            std::ranges::binary_search(blend.blendedLeaves, leaf - blend.firstLeaf))
            return &blend;
    }
    return nullptr;
}

BlendGroup BlendedMatch::groupOf(const Type& type, std::uint32_t leaf) const
{
    const CustomBlend* custom = customBlendOf(type, leaf);
    return custom ? BlendGroup{custom->firstLeaf, static_cast<std::uint32_t>(custom->type->leaves.size())}
                  : blendGroupOf(type, leaf);
}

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
        if (view.matchSingletonOf(binding) && blends(*parameter.type))
            m_match.storage().singletons().keepPrevious(m_match.storageId(parameter.singleton));
    }
}

void BlendedMatch::keepPrevious(const code::RoutineParameter& component, std::uint32_t leaf)
{
    const BlendGroup group = groupOf(*component.type, leaf);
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
    const BlendGroup group = groupOf(type, leaf);
    if (group.leafCount == 0 || m_progress >= 1)
        return chunk.column(component, leaf);

    Scratch& scratch = m_scratch[{chunk.id(), component, group.firstLeaf}];
    if (scratch.capacity < chunk.capacity()) {
        scratch.capacity = chunk.capacity();
        scratch.columns.clear();
        for (std::uint32_t lane = 0; lane < group.leafCount; ++lane)
            scratch.columns.emplace_back(*type.leaves[group.firstLeaf + lane].type)
                .reallocate(scratch.capacity, 0);
    }
    const bool isStale = std::exchange(scratch.frame, m_frame) != m_frame;
    const CustomBlend* custom = customBlendOf(type, leaf);
    if (isStale && custom) {
        m_blender.blendRows(*custom, chunk, component, m_progress, scratch.columns);
    } else if (isStale) {
        BlendArrays arrays;
        for (std::uint32_t lane = 0; lane < group.leafCount; ++lane) {
            arrays.from[lane] = chunk.previousColumn(component, group.firstLeaf + lane);
            arrays.to[lane] = chunk.column(component, group.firstLeaf + lane);
            arrays.result[lane] = scratch.columns[lane].cell(0);
        }
        const Leaf& firstLeaf = type.leaves[group.firstLeaf];
        scratch.isAtRest = isAtRest(firstLeaf, arrays, chunk.rowCount());
        if (!scratch.isAtRest)
            blendArrays(firstLeaf, arrays, chunk.rowCount(), m_progress);
    }
    return scratch.isAtRest ? chunk.column(component, leaf) : scratch.columns[leaf - group.firstLeaf].cell(0);
}

void BlendedMatch::copySingleton(SingletonId singleton, std::byte* copy) const
{
    const ValueView current = m_match.singleton(singleton);
    assignValue(*current.type, copy, current.bytes);
    if (m_progress >= 1)
        return;
    const ValueView previous = m_match.storage().singletons().previous(m_match.storageId(singleton));
    blendValue(previous, current, m_progress, copy);
    for (const CustomBlend& blend : customBlendsOf(*current.type))
        m_blender.blendValue(blend, previous.bytes, current.bytes, m_progress, copy);
}

} // namespace tidepool
