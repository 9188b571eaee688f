#pragma once

#include "editor/hierarchy/model/outline.h"
#include "editor/hierarchy/model/row_tree.h"

#include <unordered_map>

namespace tidepool {

/// Keeps the rows under one heading like an outline of the game on show.
class WorldRows {
public:
    WorldRows(RowTree& tree, OutlineGroup group);

    const std::shared_ptr<Row>& heading() const { return m_heading; }
    std::size_t size() const { return m_rows.size(); }
    /// By the key of its OutlineRow; null if there is none.
    const Row* find(std::uint64_t key) const;

    void show(const QString& title, std::span<const OutlineRow> outline);

private:
    Selectable itemOf(const OutlineRow& row) const;

    RowTree& m_tree;
    OutlineGroup m_group;
    std::shared_ptr<Row> m_heading = std::make_shared<Row>();
    std::unordered_map<std::uint64_t, std::shared_ptr<Row>> m_rows;
};

} // namespace tidepool
