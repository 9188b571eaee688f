#include "core/ecs/storage/component_store.h"

#include <algorithm>
#include <functional>
#include <span>

namespace tidepool {

ComponentStore::ComponentStore(const ComponentInfo& component, StorageKind storage)
    : m_component(&component), m_isSparse(storage == StorageKind::Sparse), m_isPlain(component.type->isPlain)
{
    for (const Leaf& leaf : component.type->leaves) {
        m_columns.emplace_back(*leaf.type);
        m_valueOffsets.push_back(leaf.offset);
    }
    addShadows(0, 0);
}

const Column& ComponentStore::previous(std::size_t leaf) const
{
    const std::vector<std::uint32_t>& shadowed = m_component->shadowedLeaves;
    const auto found = std::ranges::find(shadowed, leaf);
    return m_columns[found == shadowed.end() ? leaf : leafCount() + (found - shadowed.begin())];
}

void ComponentStore::read(std::uint32_t row, std::byte* value) const
{
    const Column* column = m_columns.data();
    for (const Leaf& leaf : m_component->type->leaves)
        (column++)->read(row, value + leaf.offset);
}

void ComponentStore::readPrevious(std::uint32_t row, std::byte* value) const
{
    for (std::size_t leaf = 0; leaf < leafCount(); ++leaf)
        previous(leaf).read(row, value + m_component->type->leaves[leaf].offset);
}

void ComponentStore::write(std::uint32_t row, const std::byte* value)
{
    const std::vector<Leaf>& leaves = m_component->type->leaves;
    for (std::size_t leaf = m_component->relationship ? 1 : 0; leaf < leaves.size(); ++leaf) {
        if (!leaves[leaf].local)
            m_columns[leaf].assign(row, value + leaves[leaf].offset);
    }
}

void ComponentStore::writeLeaf(std::uint32_t row, std::size_t leaf, const std::byte* value)
{
    m_columns[leaf].assign(row, value);
}

void ComponentStore::reallocate(std::uint32_t capacity, std::uint32_t rowCount)
{
    for (Column& column : m_columns) {
        column.reallocate(capacity, rowCount, m_isSparse ? presence() : nullptr);
        // Rows yet to come are zero already, so that an entity without the component costs nothing here.
        if (m_isSparse)
            column.zero(rowCount, capacity - rowCount);
    }
    if (m_isSparse)
        m_presence.resize(maskWordsFor(capacity));
}

void ComponentStore::constructEach(std::uint32_t first, SpacedValues values)
{
    for (std::size_t index = 0; index < m_columns.size(); ++index)
        m_columns[index].constructEach(first, values.at(m_valueOffsets[index]));
    for (std::uint32_t row = first; m_isSparse && row < first + values.count; ++row)
        setRow(m_presence.data(), row);
}

void ComponentStore::replaceEach(ComponentStore& source, std::span<const RowMove> moves)
{
    if (m_isPlain && !m_isSparse) {
        for (std::size_t index = 0; index < m_columns.size(); ++index)
            m_columns[index].copyEach(source.m_columns[index], moves);
        return;
    }
    for (const RowMove move : moves) {
        destroy(move.to);
        if (&source != this || move.from != move.to)
            relocate(move.to, source, move.from);
    }
}

void ComponentStore::giveTo(std::span<const std::uint64_t> mask, std::uint32_t firstWord,
                            const std::byte* value)
{
    if (m_columns.empty()) {
        std::transform(mask.begin(), mask.end(), &m_presence[firstWord], &m_presence[firstWord],
                       std::bit_or{});
        return;
    }
    forEachRowIn(mask, firstWord,
                 [&](std::uint32_t row) { has(row) ? write(row, value) : construct(row, value); });
}

void ComponentStore::takeFrom(std::span<const std::uint64_t> mask, std::uint32_t firstWord)
{
    if (m_columns.empty()) {
        std::transform(mask.begin(), mask.end(), &m_presence[firstWord], &m_presence[firstWord],
                       [](std::uint64_t taken, std::uint64_t present) { return present & ~taken; });
        return;
    }
    forEachRowIn(mask, firstWord, [&](std::uint32_t row) { destroy(row); });
}

void ComponentStore::addShadows(std::uint32_t capacity, std::uint32_t rowCount)
{
    for (const std::uint32_t leaf :
         std::span(m_component->shadowedLeaves).subspan(m_columns.size() - leafCount())) {
        Column shadow(m_columns[leaf].type());
        shadow.reallocate(capacity, 0);
        shadow.zero(0, capacity);
        shadow.assignAll(m_columns[leaf], rowCount);
        m_columns.push_back(std::move(shadow));
        m_valueOffsets.push_back(m_component->type->leaves[leaf].offset);
    }
}

void ComponentStore::snap(std::uint32_t row)
{
    Column* shadow = m_columns.data() + leafCount();
    for (const std::uint32_t leaf : m_component->shadowedLeaves)
        (shadow++)->assign(row, m_columns[leaf].cell(row));
}

void ComponentStore::snapField(std::uint32_t row, std::size_t field)
{
    const Type& type = *m_component->type;
    const std::uint32_t first = type.firstLeafOf(field);
    Column* shadow = m_columns.data() + leafCount();
    for (const std::uint32_t leaf : m_component->shadowedLeaves) {
        if (leaf >= first && leaf < first + type.fields[field].type->leaves.size())
            shadow->assign(row, m_columns[leaf].cell(row));
        ++shadow;
    }
}

void ComponentStore::snapAll(std::uint32_t rowCount)
{
    Column* shadow = m_columns.data() + leafCount();
    for (const std::uint32_t leaf : m_component->shadowedLeaves)
        (shadow++)->assignAll(m_columns[leaf], rowCount);
}

} // namespace tidepool
