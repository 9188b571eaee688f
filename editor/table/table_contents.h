#pragma once

#include "core/runtime/live/game_report.h"
#include "core/runtime/search/field_table.h"

#include <QString>

namespace tidepool {

/// The entities of a query at one moment.
struct TableCopy {
    /// Has only the program, which outlives the fields, and the list that names the entities.
    GameReport report;
    FieldTable fields;

    /// On the game's thread. `shown` names the components that had columns last time, and gets the new
    /// ones, so that columns do not come and go with the entities.
    static std::shared_ptr<const TableCopy> of(Game& game, const std::shared_ptr<const Program>& program,
                                               const std::string& query, std::vector<std::string>& shown);
};

struct TableOrder {
    /// No field has such a name.
    static constexpr auto byName = " name";

    /// The name of a column; empty for the order of ids.
    std::string column;
    bool isDescending = false;
};

/// A copy with its rows in order. Making one is too slow for the UI thread.
class TableContents {
public:
    TableContents() = default;
    TableContents(std::shared_ptr<const TableCopy> copy, const TableOrder& order);

    const GameReport& report() const { return m_copy->report; }
    const std::vector<FieldTable::Column>& columns() const { return m_copy->fields.columns(); }
    int rowCount() const { return static_cast<int>(m_rows.size()); }

    EntityRef entityAt(int row) const { return m_copy->fields.entity(m_rows[row]); }
    std::optional<int> rowOf(EntityRef entity) const;
    ValueView cell(int row, int column) const { return m_copy->fields.cell(m_rows[row], column); }
    QString text(int row, int column) const;

private:
    void sortByName(bool isDescending);

    std::shared_ptr<const TableCopy> m_copy = std::make_shared<TableCopy>();
    /// The copy's rows, from the top down.
    std::vector<std::uint32_t> m_rows;
    /// The rows here, in order of entity.
    std::vector<int> m_byEntity;
};

} // namespace tidepool
