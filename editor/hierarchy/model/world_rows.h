#pragma once

#include "editor/hierarchy/model/outline.h"
#include "editor/hierarchy/model/row_tree.h"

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
    /// Says enough about a row to tell that it has not changed, without touching it.
    struct Entry {
        std::uint64_t key = 0;
        std::uint64_t parent = 0;
        const Caption* caption = nullptr;
        std::shared_ptr<Row> row;
    };

    /// The number of entries if there is none, which stands for the heading.
    std::size_t positionOf(std::uint64_t key) const;
    /// Those of the parents with these keys, ancestors first.
    std::vector<Family> familiesOf(std::span<const std::uint64_t> parents) const;
    Selectable itemOf(const OutlineRow& row) const;

    RowTree& m_tree;
    OutlineGroup m_group;
    std::shared_ptr<Row> m_heading = std::make_shared<Row>();
    /// In order of key.
    std::vector<Entry> m_rows;
};

} // namespace tidepool
