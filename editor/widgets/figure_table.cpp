#include "editor/widgets/figure_table.h"

#include <QHash>
#include <QHeaderView>
#include <QStandardItemModel>

#include <algorithm>
#include <utility>

namespace tidepool {
namespace {

constexpr int figureOrderRole = Qt::UserRole;
constexpr int figureKeyRole = Qt::UserRole + 1;
constexpr int narrowestNameColumn = 170;
constexpr Qt::Alignment figureAlignment = Qt::AlignRight | Qt::AlignVCenter;

QList<QStandardItem*> makeFigureCells(const QString& key, int count)
{
    QList<QStandardItem*> cells{new QStandardItem};
    cells.front()->setData(key, figureKeyRole);
    while (cells.size() < count) {
        cells << new QStandardItem;
        cells.back()->setTextAlignment(figureAlignment);
    }
    return cells;
}

void fillFigureCells(const QStandardItem& parent, int index, const FigureRow& row, int place)
{
    QStandardItem& name = *parent.child(index);
    name.setText(row.name);
    name.setData(row.icon.isNull() ? QVariant() : QVariant(row.icon), Qt::DecorationRole);
    name.setToolTip(row.toolTip.isEmpty() ? row.name : row.toolTip);
    name.setData(place, figureOrderRole);
    for (int column = 1; column < parent.columnCount(); ++column) {
        const Figure figure = column <= std::ssize(row.figures) ? row.figures[column - 1] : Figure();
        parent.child(index, column)->setText(figure.text);
        // The largest first, which is what a first click on a heading is after.
        parent.child(index, column)->setData(-figure.amount, figureOrderRole);
    }
}

} // namespace

FigureTable::FigureTable(const QString& nameTitle, const std::vector<Heading>& headings)
    : m_model(new QStandardItemModel(0, static_cast<int>(headings.size()) + 1, this))
{
    m_model->setSortRole(figureOrderRole);
    m_model->setHeaderData(0, Qt::Horizontal, nameTitle);
    setModel(m_model);
    for (int column = 1; const Heading& heading : headings) {
        auto* title = new QStandardItem(heading.title);
        title->setToolTip(heading.explanation);
        title->setTextAlignment(figureAlignment);
        m_model->setHorizontalHeaderItem(column, title);
        setColumnWidth(column++, heading.width);
    }
    setEditTriggers(NoEditTriggers);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    setUniformRowHeights(true);
    setIndentation(14);
    setIconSize({12, 12});
    setHorizontalScrollMode(ScrollPerPixel);
    setSortingEnabled(true);
    sortByColumn(0, Qt::AscendingOrder);
}

void FigureTable::present(const std::vector<FigureRow>& rows)
{
    present(rows, *m_model->invisibleRootItem());
    m_model->sort(header()->sortIndicatorSection(), header()->sortIndicatorOrder());
}

QString FigureTable::keyOf(const QModelIndex& index)
{
    return index.siblingAtColumn(0).data(figureKeyRole).toString();
}

QString FigureTable::selectedKey() const
{
    return keyOf(selectedIndexes().value(0));
}

void FigureTable::select(const QString& key)
{
    const QModelIndex row =
        m_model->match(m_model->index(0, 0), figureKeyRole, key, 1, Qt::MatchExactly | Qt::MatchRecursive)
            .value(0);
    selectionModel()->setCurrentIndex(row, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void FigureTable::resizeEvent(QResizeEvent* event)
{
    QTreeView::resizeEvent(event);
    const int figuresWidth = header()->length() - columnWidth(0);
    setColumnWidth(0, std::max(viewport()->width() - figuresWidth, narrowestNameColumn));
}

void FigureTable::present(const std::vector<FigureRow>& rows, QStandardItem& parent)
{
    QHash<QString, QStandardItem*> unclaimed;
    for (int index = 0; index < parent.rowCount(); ++index)
        unclaimed.insert(keyOf(parent.child(index)->index()), parent.child(index));

    for (int place = 0; const FigureRow& row : rows) {
        QStandardItem* item = unclaimed.take(row.key);
        if (!item) {
            parent.appendRow(makeFigureCells(row.key, m_model->columnCount()));
            item = parent.child(parent.rowCount() - 1);
            expand(item->index());
        }
        fillFigureCells(parent, item->row(), row, place++);
        present(row.parts, *item);
    }
    for (const QStandardItem* item : std::as_const(unclaimed))
        parent.removeRow(item->row());
}

} // namespace tidepool
