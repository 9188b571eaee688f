#pragma once

#include "core/ecs/world.h"
#include "core/runtime/execution/row_table.h"

namespace tidepool {

/// A copy of a query's rows, which code can read after the world has moved on.
class CopiedRows {
public:
    /// The table must be fresh.
    explicit CopiedRows(const RowTable& table);
    CopiedRows(const CopiedRows&) = delete;
    CopiedRows& operator=(const CopiedRows&) = delete;
    ~CopiedRows();

    QueryRows* rows() { return &m_rows; }
    /// The `local` fields go on living in the world, so they are fetched before code runs, and stored after.
    void fetchLocalFields(const World& world);
    void storeLocalFields(World& world) const;

private:
    struct CopiedColumn {
        Column cells;
        std::uint32_t count;
    };

    struct LocalColumn {
        std::vector<Entity> entities;
        /// Indexes `m_columns`.
        std::size_t column;
        ComponentId component;
        std::uint32_t leaf;
        bool isWritten;
    };

    void* copy(const Type& type, const void* cells, std::uint32_t count);

    std::vector<CopiedColumn> m_columns;
    std::vector<LocalColumn> m_localColumns;
    std::vector<void*> m_pointers;
    std::vector<QueryChunk> m_chunks;
    QueryRows m_rows{};
};

} // namespace tidepool
