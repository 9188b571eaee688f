#include "editor/table/table_contents.h"

#include "editor/project/captions.h"

#include <QCollator>

#include <algorithm>
#include <map>

namespace tidepool {

std::shared_ptr<const TableCopy> TableCopy::of(Game& game, const std::shared_ptr<const Program>& program,
                                               const std::string& query, std::vector<std::string>& shown)
{
    const Search search(*program, query);
    std::vector<ComponentId> leading = search.components();
    for (const std::string& name : shown) {
        const std::optional<ComponentId> component = program->findComponent(name);
        if (component && std::ranges::count(leading, *component) == 0)
            leading.push_back(*component);
    }
    auto copy = std::make_shared<TableCopy>(TableCopy{{.program = program, .entities = game.entities()},
                                                      FieldTable(search, game.worlds(), std::move(leading))});
    shown.clear();
    for (const FieldTable::Column& column : copy->fields.columns())
        shown.push_back((*program)[column.component()].type->name);
    return copy;
}

TableContents::TableContents(std::shared_ptr<const TableCopy> copy, const TableOrder& order)
    : m_copy(std::move(copy))
{
    const std::vector<std::uint32_t> byId = m_copy->fields.rowsById();
    m_rows = byId;
    const auto column = std::ranges::find(columns(), order.column, &FieldTable::Column::name);
    if (column != columns().end())
        m_copy->fields.sort(m_rows, column - columns().begin(), order.isDescending);
    else if (order.column == TableOrder::byName)
        sortByName(order.isDescending);

    std::vector<int> places(m_rows.size());
    for (int row = 0; row < rowCount(); ++row)
        places[m_rows[row]] = row;
    m_byEntity.reserve(byId.size());
    for (const std::uint32_t row : byId)
        m_byEntity.push_back(places[row]);
}

void TableContents::sortByName(bool isDescending)
{
    // Many entities, but mostly few names.
    std::map<std::tuple<std::uint32_t, std::optional<PrefabBlockId>, bool>, QString> known;
    std::vector<const QString*> names(m_rows.size());
    for (const std::uint32_t row : m_rows) {
        const EntityRef entity = m_copy->fields.entity(row);
        const EntityList::Row& found = *report().entities->find(entity);
        QString& name =
            known[{found.componentSet, found.authored ? std::optional(found.authored->block) : std::nullopt,
                   found.isScene}];
        if (name.isEmpty())
            name = captionOf(report(), entity.world, found).name;
        names[row] = &name;
    }
    // `Crate2` comes before `Crate10`.
    QCollator collator(QLocale::English);
    collator.setNumericMode(true);
    std::ranges::stable_sort(m_rows, [&](std::uint32_t left, std::uint32_t right) {
        return names[left] != names[right] &&
               collator(*names[isDescending ? right : left], *names[isDescending ? left : right]);
    });
}

std::optional<int> TableContents::rowOf(EntityRef entity) const
{
    const auto found =
        std::ranges::lower_bound(m_byEntity, entity, {}, [this](int row) { return entityAt(row); });
    return found != m_byEntity.end() && entityAt(*found) == entity ? std::optional(*found) : std::nullopt;
}

QString TableContents::text(int row, int column) const
{
    return QString::fromStdString(m_copy->fields.text(m_rows[row], column));
}

} // namespace tidepool
