#include "editor/table/table_model.h"

#include "core/ecs/values/comparison.h"
#include "editor/project/captions.h"
#include "editor/widgets/wording.h"

#include <algorithm>

namespace tidepool {
namespace {

constexpr int longestCellText = 200;

/// As spreadsheets read it.
QString quotedIfNeeded(QString cell)
{
    const auto isSpecial = [](QChar each) {
        return each == '\t' || each == '\n' || each == '\r' || each == '"';
    };
    return std::ranges::any_of(std::as_const(cell), isSpecial) ? '"' + cell.replace('"', "\"\"") + '"' : cell;
}

QString rowIdOf(EntityRef entity)
{
    return (entity.world == code::WorldKind::Local ? "local " : "") + idText(entity.entity);
}

/// The component, over the field.
QString headingOf(const FieldTable::Column& column, std::string_view component)
{
    // The name starts with the component's, which may have a namespace.
    const std::size_t dot = column.name.find('.', column.name.starts_with(component) ? component.size() : 0);
    QString heading = toQString(column.name);
    return dot == std::string::npos ? '\n' + heading : heading.replace(static_cast<int>(dot), 1, '\n');
}

} // namespace

TableModel::TableModel(QObject* parent) : QAbstractTableModel(parent)
{
    connect(&m_fading, &QTimer::timeout, this, [this] {
        const Flash::Clock::time_point over = Flash::Clock::now() - Flash::duration;
        std::erase_if(m_changedAt, [over](const auto& change) { return change.second < over; });
        if (m_changedAt.empty())
            m_fading.stop();
        emit flashesFaded();
    });
}

void TableModel::show(std::shared_ptr<const TableContents> contents, std::pair<int, int> rowsInView)
{
    const int rows = contents->rowCount();
    const int columns = 1 + static_cast<int>(contents->columns().size());
    const auto nameOf = &FieldTable::Column::name;
    const bool hasSameColumns =
        std::ranges::equal(contents->columns(), m_contents->columns(), {}, nameOf, nameOf);

    shrinkTo(rows, columns);
    const std::shared_ptr<const TableContents> before = std::exchange(m_contents, std::move(contents));
    if (hasSameColumns && before->report().program == m_contents->report().program)
        noteChanges(*before, rowsInView);
    else
        m_changedAt.clear();
    growTo(rows, columns);

    if (!hasSameColumns) {
        emit headerDataChanged(Qt::Horizontal, 0, columns - 1);
        emit columnsChanged();
    }
    if (rows > 0) {
        emit headerDataChanged(Qt::Vertical, 0, rows - 1);
        emit dataChanged(index(0, 0), index(rows - 1, columns - 1));
    }
}

void TableModel::shrinkTo(int rows, int columns)
{
    if (rows < m_rowCount) {
        beginRemoveRows({}, rows, m_rowCount - 1);
        m_rowCount = rows;
        endRemoveRows();
    }
    if (columns < m_columnCount) {
        beginRemoveColumns({}, columns, m_columnCount - 1);
        m_columnCount = columns;
        endRemoveColumns();
    }
}

void TableModel::growTo(int rows, int columns)
{
    if (columns > m_columnCount) {
        beginInsertColumns({}, m_columnCount, columns - 1);
        m_columnCount = columns;
        endInsertColumns();
    }
    if (rows > m_rowCount) {
        beginInsertRows({}, m_rowCount, rows - 1);
        m_rowCount = rows;
        endInsertRows();
    }
}

void TableModel::noteChanges(const TableContents& before, std::pair<int, int> rows)
{
    const Flash::Clock::time_point now = Flash::Clock::now();
    for (int row = rows.first; row < std::min(rows.second, m_contents->rowCount()); ++row) {
        const EntityRef entity = m_contents->entityAt(row);
        const std::optional<int> oldRow = before.rowOf(entity);
        for (int column = 0; oldRow && column < std::ssize(before.columns()); ++column) {
            const ValueView old = before.cell(*oldRow, column);
            const ValueView value = m_contents->cell(row, column);
            if (old.type != value.type || (value.type && !areIdentical(old, value)))
                m_changedAt[{entity, column + 1}] = now;
        }
    }
    // New contents are painted anyway, so the wait starts afresh.
    if (!m_changedAt.empty())
        m_fading.start(2 * Flash::step);
}

QColor TableModel::flashAt(const QModelIndex& index) const
{
    const auto change = m_changedAt.find({m_contents->entityAt(index.row()), index.column()});
    return change == m_changedAt.end() ? QColor(Qt::transparent) : Flash::colorSince(change->second);
}

void TableModel::cycleOrder(int column)
{
    const std::string name = nameOfColumn(column);
    m_order = name != m_order.column ? TableOrder{name}
              : m_order.isDescending ? TableOrder()
                                     : TableOrder{name, true};
    emit headerDataChanged(Qt::Horizontal, 0, m_columnCount - 1);
    emit orderChanged();
}

std::string TableModel::nameOfColumn(int column) const
{
    return column == 0 ? TableOrder::byName : m_contents->columns()[column - 1].name;
}

bool TableModel::isFigure(int column) const
{
    if (column == 0 || m_contents->columns()[column - 1].assets)
        return false;
    const TypeKind kind = m_contents->columns()[column - 1].route.type->kind;
    return kind >= TypeKind::Byte && kind <= TypeKind::Double;
}

QString TableModel::tabSeparated(std::span<const int> rows) const
{
    QString text = "Id\tName";
    for (const FieldTable::Column& column : m_contents->columns())
        text += '\t' + toQString(column.name);
    for (const int row : rows) {
        text += '\n' + rowIdOf(m_contents->entityAt(row)) + '\t' +
                data(index(row, 0), Qt::DisplayRole).toString();
        for (int column = 0; column < m_columnCount - 1; ++column)
            text += '\t' + quotedIfNeeded(m_contents->text(row, column));
    }
    return text + '\n';
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignVCenter | (isFigure(index.column()) ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    if (role == Qt::ToolTipRole)
        return data(index, Qt::DisplayRole).toString();
    if (index.column() > 0)
        return role == Qt::DisplayRole
                   ? m_contents->text(index.row(), index.column() - 1).left(longestCellText)
                   : QVariant();
    if (role != Qt::DisplayRole && role != Qt::DecorationRole)
        return {};
    const Caption caption =
        captionOf(m_contents->report(), m_contents->entityAt(index.row())).value_or(Caption());
    return role == Qt::DisplayRole ? QVariant(caption.name) : caption.icon();
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (section < 0 || section >= (orientation == Qt::Vertical ? m_rowCount : m_columnCount))
        return {};
    if (orientation == Qt::Vertical)
        return role == Qt::DisplayRole ? rowIdOf(m_contents->entityAt(section)) : QVariant();
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignVCenter | (isFigure(section) ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    // The style's own arrow would lie over a heading that is set to the right.
    const QString arrow = nameOfColumn(section) != m_order.column ? "" : m_order.isDescending ? " ↓" : " ↑";
    if (section == 0)
        return role == Qt::DisplayRole ? QString("\nName" + arrow) : QVariant();
    const FieldTable::Column& column = m_contents->columns()[section - 1];
    if (role == Qt::ToolTipRole && !column.isTag())
        return toQString((column.assets ? column.assets : column.route.type)->name + ' ' + column.name);
    return role == Qt::DisplayRole
               ? QString(headingOf(column, (*m_contents->report().program)[column.component()].type->name) +
                         arrow)
               : QVariant();
}

} // namespace tidepool
