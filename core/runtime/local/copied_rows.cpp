#include "core/runtime/local/copied_rows.h"

#include "core/ecs/values/type_table.h"

namespace tidepool {

CopiedRows::CopiedRows(const RowTable& table)
{
    // A handle and a word of a mask are both as good as a long.
    const Type& word = builtin::type(TypeKind::Long);
    const std::span<const Binding> bindings = table.bindings();
    m_pointers.reserve(table.chunks().size() * bindings.size());
    for (const QueryChunk& chunk : table.chunks()) {
        m_chunks.push_back({m_pointers.data() + m_pointers.size(), chunk.rowCount});
        for (std::size_t index = 0; index < bindings.size(); ++index) {
            const Binding& binding = bindings[index];
            const std::size_t count =
                binding.kind == Binding::Kind::Mask ? maskWordsFor(chunk.rowCount) : chunk.rowCount;
            if (binding.kind == Binding::Kind::Column && table.leafOf(binding).local) {
                const Entity* entities = table.matchOf(m_chunks.size() - 1).chunk->entities();
                m_localColumns.push_back({{entities, entities + count},
                                          m_columns.size(),
                                          table.componentOf(binding),
                                          binding.leaf,
                                          binding.isWritten});
            }
            m_pointers.push_back(
                copy(binding.kind == Binding::Kind::Column ? *table.leafOf(binding).type : word,
                     chunk.pointers[index], static_cast<std::uint32_t>(count)));
        }
    }
    m_rows = {m_chunks.data(), static_cast<std::uint32_t>(m_chunks.size())};
}

CopiedRows::~CopiedRows()
{
    for (CopiedColumn& column : m_columns) {
        for (std::uint32_t row = 0; row < column.count; ++row)
            column.cells.destroy(row);
    }
}

void CopiedRows::fetchLocalFields(const World& world)
{
    for (const LocalColumn& local : m_localColumns) {
        for (std::uint32_t row = 0; row < local.entities.size(); ++row) {
            if (const std::byte* live = world.leaf(local.entities[row], local.component, local.leaf))
                m_columns[local.column].cells.assign(row, live);
        }
    }
}

void CopiedRows::storeLocalFields(World& world) const
{
    for (const LocalColumn& local : m_localColumns) {
        for (std::uint32_t row = 0; local.isWritten && row < local.entities.size(); ++row)
            world.setLeaf(local.entities[row], local.component, local.leaf,
                          m_columns[local.column].cells.cell(row));
    }
}

void* CopiedRows::copy(const Type& type, const void* cells, std::uint32_t count)
{
    m_columns.push_back({Column(type), count});
    Column& column = m_columns.back().cells;
    column.reallocate(count, 0);
    for (std::uint32_t row = 0; row < count; ++row)
        column.construct(row, static_cast<const std::byte*>(cells) + std::size_t{row} * type.size);
    return column.cell(0);
}

} // namespace tidepool
