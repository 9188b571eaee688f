#include "core/ir/passes/lookup_steps.h"

#include <bit>

namespace tidepool::ir {
namespace {

constexpr std::int64_t lowHalf = 0xFFFFFFFF;

const Type& wordType()
{
    return builtin::type(TypeKind::Long);
}

Place wordAt(Place address, std::size_t offset)
{
    return address.pointee(wordType()).part(wordType(), offset);
}

} // namespace

LookupSteps::LookupSteps(Builder& build, const Program& program, const Lookup& lookup, Label missing)
    : m_build(build), m_component(program[lookup.component]), m_lookup(lookup), m_missing(missing)
{}

Place LookupSteps::findLink(Place entity)
{
    const Place table = fetchTable();
    using Slot = EntityTable::Slot;
    static_assert(sizeof(Slot) == sizeof(std::uint64_t));
    const Type& int32 = builtin::type(TypeKind::Int);
    const Place bits = entity.part(wordType(), 0);
    const Place generation = m_build.convert(int32, bits);
    const Place index = withNumber(Operation::And, withNumber(Operation::ShiftRight, bits, 32), lowHalf);
    require(withNumber(Operation::NotEqual, withNumber(Operation::And, generation, 1), 0));
    require(m_build.compute(Operation::Less, {index, wordAt(table, offsetof(LookupTable, slotCount))}));

    const Place slots = pointerAt(table, offsetof(LookupTable, firstSlot));
    const Place slot =
        wordAt(marked(m_build.locate(wordAt(slots, 0), Use::Read, index), Variable::Memory::Unchanging), 0);
    require(m_build.compute(Operation::Equal, {generation, slot.part(int32, offsetof(Slot, generation))}));
    return withNumber(Operation::And, m_build.convert(wordType(), slot.part(int32, offsetof(Slot, link))),
                      lowHalf);
}

void LookupSteps::follow(Place link)
{
    m_row = withNumber(Operation::And, link, rowsPerChunk - 1);
    requireColumns(fetchTable(), withNumber(Operation::ShiftRight, link, std::countr_zero(rowsPerChunk)));
    if (m_component.isSparse)
        requirePresence();
    for (std::size_t leaf = 0; m_lookup.value && leaf < m_component.type->leaves.size(); ++leaf) {
        if (m_lookup.use == Use::Read)
            m_build.copyBits(m_lookup.value->leaf(leaf), cellOf(leaf));
        else if (!m_component.type->leaves[leaf].local)
            m_build.copyBits(cellOf(leaf), m_lookup.value->leaf(leaf));
    }
}

Place LookupSteps::fetchTable()
{
    const Place table = marked(m_build.scratch(addressType(), "table"), Variable::Memory::Unchanging);
    const Place source = m_build.integer(builtin::type(TypeKind::Byte), static_cast<int>(m_lookup.source));
    m_build.callSupport(helper::lookupTable,
                        {byValue(source), byValue(m_build.int32(static_cast<int>(m_lookup.component)))},
                        table);
    return table;
}

void LookupSteps::requireColumns(Place table, Place chunk)
{
    const std::size_t width = LookupTable::firstColumnWord + m_component.type->leaves.size();
    const Place entries = pointerAt(table, offsetof(LookupTable, entries));
    m_entry = m_build.locate(wordAt(entries, 0), Use::Read,
                             withNumber(Operation::Multiply, chunk, static_cast<std::int64_t>(width)));
    const Place published =
        marked(m_build.locate(wordAt(m_entry, LookupTable::stampWord * sizeof(std::uint64_t)), Use::Read),
               Variable::Memory::Published);
    const Place stamp = m_build.snapshot(wordAt(published, 0));
    const Place wanted = wordAt(table, offsetof(LookupTable, stamp));
    m_build.branch(m_build.compute(Operation::NotEqual, {stamp, wanted}), [&] {
        require(m_build.compute(Operation::NotEqual, {stamp, withNumber(Operation::Add, wanted, 1)}));
        const Place hasColumns = m_build.scratch(builtin::type(TypeKind::Bool));
        m_build.callSupport(helper::fillLookupEntry,
                            {byValue(table), byValue(m_build.convert(builtin::type(TypeKind::Int), chunk))},
                            hasColumns);
        require(hasColumns);
    });
}

void LookupSteps::requirePresence()
{
    const Place mask = pointerAt(m_entry, LookupTable::maskWord * sizeof(std::uint64_t));
    const Place index = withNumber(Operation::ShiftRight, m_row, std::countr_zero(rowsPerMaskWord));
    const Place word = wordAt(m_build.locate(wordAt(mask, 0), Use::Read, index), 0);
    // A shift takes its count modulo the width.
    const Place shifted = m_build.compute(Operation::ShiftRight, {word, m_row});
    require(withNumber(Operation::NotEqual, withNumber(Operation::And, shifted, 1), 0));
}

Place LookupSteps::cellOf(std::size_t leaf)
{
    const Type& type = *m_component.type->leaves[leaf].type;
    const Place column = pointerAt(m_entry, (LookupTable::firstColumnWord + leaf) * sizeof(std::uint64_t));
    return m_build.locate(column.pointee(type), m_lookup.use, m_row).pointee(type);
}

Place LookupSteps::pointerAt(Place address, std::size_t offset)
{
    const Place pointer = m_build.scratch(addressType());
    m_build.copyBits(pointer, wordAt(address, offset).part(addressType(), 0));
    return pointer;
}

Place LookupSteps::marked(Place address, Variable::Memory memory)
{
    m_build.function()[address.variable].memory = memory;
    return address;
}

Place LookupSteps::withNumber(Operation operation, Place value, std::int64_t number)
{
    return m_build.compute(operation, {value, m_build.integer(*value.type, number)});
}

} // namespace tidepool::ir
