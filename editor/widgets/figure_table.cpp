#include "editor/widgets/figure_table.h"

#include "editor/widgets/controls.h"

#include <QHash>
#include <QHeaderView>

#include <algorithm>

namespace tidepool {
namespace {

constexpr int figureAmountRole = Qt::UserRole;
constexpr int figureKeyRole = Qt::UserRole + 1;
constexpr int narrowestNameColumn = 170;
constexpr Qt::Alignment figureAlignment = Qt::AlignRight | Qt::AlignVCenter;

class FigureItem final : public QTreeWidgetItem {
public:
    /// Figures begin with the largest, which is what a first click on a heading is after.
    bool operator<(const QTreeWidgetItem& other) const override
    {
        const int column = treeWidget()->sortColumn();
        const double mine = data(column, figureAmountRole).toDouble();
        const double theirs = other.data(column, figureAmountRole).toDouble();
        return column == 0 ? mine < theirs : mine > theirs;
    }
};

void fillItem(QTreeWidgetItem& item, const FigureRow& row, int place, int columnCount)
{
    item.setText(0, row.name);
    item.setIcon(0, row.icon);
    item.setToolTip(0, plainToolTip(row.toolTip.isEmpty() ? row.name : row.toolTip));
    item.setData(0, figureAmountRole, place);
    for (int column = 1; column < columnCount; ++column) {
        const Figure figure = column <= std::ssize(row.figures) ? row.figures[column - 1] : Figure();
        item.setText(column, figure.text);
        item.setData(column, figureAmountRole, figure.amount);
        item.setTextAlignment(column, figureAlignment);
    }
}

} // namespace

FigureTable::FigureTable(const QString& nameTitle, const std::vector<Heading>& headings)
{
    setColumnCount(static_cast<int>(headings.size()) + 1);
    headerItem()->setText(0, nameTitle);
    for (int column = 1; const Heading& heading : headings) {
        headerItem()->setText(column, heading.title);
        headerItem()->setToolTip(column, plainToolTip(heading.explanation));
        headerItem()->setTextAlignment(column, figureAlignment);
        setColumnWidth(column++, heading.width);
    }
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
    // Sorted once, and not for each cell.
    setSortingEnabled(false);
    present(rows, *invisibleRootItem());
    setSortingEnabled(true);
}

QString FigureTable::keyOf(const QTreeWidgetItem* item)
{
    return item ? item->data(0, figureKeyRole).toString() : QString();
}

void FigureTable::resizeEvent(QResizeEvent* event)
{
    QTreeWidget::resizeEvent(event);
    const int figuresWidth = header()->length() - columnWidth(0);
    setColumnWidth(0, std::max(viewport()->width() - figuresWidth, narrowestNameColumn));
}

void FigureTable::present(const std::vector<FigureRow>& rows, QTreeWidgetItem& parent)
{
    QHash<QString, QTreeWidgetItem*> unclaimed;
    for (int index = 0; index < parent.childCount(); ++index)
        unclaimed.insert(keyOf(parent.child(index)), parent.child(index));

    for (int place = 0; const FigureRow& row : rows) {
        QTreeWidgetItem* item = unclaimed.take(row.key);
        if (!item) {
            item = new FigureItem;
            item->setData(0, figureKeyRole, row.key);
            parent.addChild(item);
            item->setExpanded(true);
        }
        fillItem(*item, row, place++, columnCount());
        present(row.parts, *item);
    }
    qDeleteAll(unclaimed);
}

} // namespace tidepool
