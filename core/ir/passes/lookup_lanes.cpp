#include "core/ir/passes/lookup_lanes.h"

#include "core/ir/passes/lookup_steps.h"
#include "core/ir/passes/row_batches.h"

namespace tidepool::ir {
namespace {

/// Null handles are skipped so many at a time, for a lookup that few rows come to.
constexpr std::int64_t lanesPerGroup = 8;
static_assert(lanesPerLookupBatch % lanesPerGroup == 0);

} // namespace

LookupLanes::LookupLanes(Module& module, const Program& program, Builder& build, Place count)
    : m_module(module),
      m_program(program),
      m_build(build),
      m_count(count),
      m_aliveCount(build.scratch(*count.type, "alive")),
      m_aliveLanes(newLanes(builtin::type(TypeKind::Long))),
      m_links(newLanes(builtin::type(TypeKind::Long)))
{}

Place LookupLanes::newLanes(const Type& type)
{
    return m_build.scratch(m_module.types->arrayOf(type, lanesPerLookupBatch));
}

LookupLanes::Components LookupLanes::fetchComponents(Lookup lookup, Place handles)
{
    const bool isFirst = !m_known;
    if (isFirst)
        findEntities(lookup, handles);
    else
        m_build.branch(hasUnknown(handles), [&] { findEntities(lookup, handles); });

    Components components{newLanes(*m_count.type)};
    if (lookup.value) {
        lookup.value = m_build.scratch(*lookup.value->type);
        for (const Leaf& leaf : lookup.value->type->leaves)
            components.fields.push_back(newLanes(*leaf.type));
    }
    m_build.copyBits(components.found, m_build.zero(*components.found.type));
    forEachLane(m_aliveCount, [&](Place index, Label skip) {
        const Place lane = m_build.snapshot(elementOf(m_build, m_aliveLanes, index, Use::Read));
        if (!isFirst)
            m_build.leaveUnless(isNonzero(bitsAt(handles, lane)), skip);
        LookupSteps(m_build, m_program, lookup, skip)
            .follow(m_build.snapshot(elementOf(m_build, m_links, index, Use::Read)));
        m_build.copyBits(elementOf(m_build, components.found, lane, Use::Write), m_build.int32(1));
        for (std::size_t leaf = 0; leaf < components.fields.size(); ++leaf)
            m_build.copyBits(elementOf(m_build, components.fields[leaf], lane, Use::Write),
                             lookup.value->leaf(leaf));
    });
    return components;
}

std::vector<Place> LookupLanes::fetchMatrices(const Type& matrix, Place handles)
{
    const Type& lanes = m_module.types->arrayOf(*matrix.leaves.front().type, lanesPerLookupBatch);
    const Place all =
        m_build.scratch(m_module.types->arrayOf(lanes, static_cast<std::uint32_t>(matrix.leaves.size())));
    m_build.callSupport(helper::localToWorldInLanes,
                        {byAddress(handles), byValue(m_count), byAddress(all, Use::Write)});
    std::vector<Place> numbers;
    for (std::size_t leaf = 0; leaf < matrix.leaves.size(); ++leaf)
        numbers.push_back(all.part(lanes, leaf * lanes.size));
    return numbers;
}

Place LookupLanes::hasUnknown(Place handles)
{
    const Place unknown = m_build.scratch(builtin::type(TypeKind::Long), "unknown");
    m_build.copyBits(unknown, m_build.zero(*unknown.type));
    forEachLane(m_count, [&](Place lane, Label) {
        const Place bits = bitsAt(handles, lane);
        const Place difference = m_build.compute(Operation::Xor, {bits, bitsAt(*m_known, lane)});
        m_build.branch(isNonzero(bits),
                       [&] { m_build.emit(Compute{unknown, Operation::Or, {unknown, difference}}); });
    });
    return isNonzero(unknown);
}

void LookupLanes::findEntities(const Lookup& lookup, Place handles)
{
    const Type& word = *m_links.type->element;
    m_known = m_known ? m_known : m_build.scratch(*handles.type);
    m_build.copyBits(*m_known, handles);
    m_build.copyBits(m_aliveCount, m_build.int32(0));
    const Place padded = m_build.compute(Operation::Add, {m_count, m_build.int32(lanesPerGroup - 1)});
    forEachLane(m_build.compute(Operation::Divide, {padded, m_build.int32(lanesPerGroup)}), [&](Place group,
                                                                                                Label empty) {
        const Place first =
            m_build.compute(Operation::Multiply, {group, m_build.integer(word, lanesPerGroup)});
        Place any = m_build.zero(word);
        for (std::int64_t step = 0; step < lanesPerGroup; ++step) {
            const Place lane = m_build.compute(Operation::Add, {first, m_build.integer(word, step)});
            any = m_build.compute(Operation::Or, {any, bitsAt(handles, lane)});
        }
        m_build.leaveUnless(isNonzero(any), empty);

        forEachLane(m_build.int32(lanesPerGroup), [&](Place step, Label dead) {
            const Place lane = m_build.compute(Operation::Add, {first, step});
            const Place link = LookupSteps(m_build, m_program, lookup, dead).findLink(bitsAt(handles, lane));
            m_build.copyBits(elementOf(m_build, m_links, m_aliveCount, Use::Write), link);
            m_build.copyBits(elementOf(m_build, m_aliveLanes, m_aliveCount, Use::Write), lane);
            m_build.emit(Compute{m_aliveCount, Operation::Add, {m_aliveCount, m_build.int32(1)}});
        });
    });
}

void LookupLanes::forEachLane(Place count, const std::function<void(Place, Label)>& emitBody)
{
    RowLoop loop = laneLoop(m_build, count);
    const Label skip = m_build.function().newLabel();
    loop.body = m_build.capture([&] { m_build.scope(skip, [&] { emitBody(loop.row, skip); }); });
    m_build.emit(std::move(loop));
}

Place LookupLanes::bitsAt(Place handles, Place lane)
{
    return m_build.snapshot(
        elementOf(m_build, handles, lane, Use::Read).part(builtin::type(TypeKind::Long), 0));
}

Place LookupLanes::isNonzero(Place number)
{
    return m_build.compute(Operation::NotEqual, {number, m_build.zero(*number.type)});
}

} // namespace tidepool::ir
