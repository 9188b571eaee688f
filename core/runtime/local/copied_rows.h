#pragma once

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

private:
    struct CopiedColumn {
        Column cells;
        std::uint32_t count;
    };

    void* copy(const Type& type, const void* cells, std::uint32_t count);

    std::vector<CopiedColumn> m_columns;
    std::vector<void*> m_pointers;
    std::vector<QueryChunk> m_chunks;
    QueryRows m_rows{};
};

} // namespace tidepool
