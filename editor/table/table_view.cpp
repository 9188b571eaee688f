#include "editor/table/table_view.h"

#include "editor/project/workspace.h"
#include "editor/table/table_model.h"
#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/widgets/focus_offers.h"
#include "editor/widgets/line_painter.h"
#include "editor/widgets/menus.h"
#include "editor/widgets/wording.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <algorithm>
#include <numeric>

namespace tidepool {
namespace {

constexpr int tableRowHeight = 22;
constexpr int idWidth = 72;
constexpr int nameWidth = 140;
constexpr int narrowestColumn = 96;
/// Beside a heading, for the arrow that says it is sorted by.
constexpr int arrowRoom = 30;

class CellPainter final : public QStyledItemDelegate {
public:
    CellPainter(const TableModel& model, TableView& view)
        : QStyledItemDelegate(&view), m_model(model), m_view(view)
    {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (m_view.isSelected(index.row()))
            painter->fillRect(option.rect, colors().selected);
        if (const QColor flash = m_model.flashAt(index); flash.alpha() > 0)
            painter->fillRect(option.rect.adjusted(1, 1, -1, -1), flash);

        LinePainter line(*painter, option.rect.adjusted(5, 0, -5, 0));
        if (index.column() == 0)
            line.addIcon(index.data(Qt::DecorationRole).value<QIcon>());
        const QString text = index.data().toString().replace('\n', ' ');
        if (index.data(Qt::TextAlignmentRole).toInt() & Qt::AlignRight)
            line.writeAtEnd(text, colors().text, m_font);
        else
            line.write(text, colors().text, m_font);
    }

private:
    const TableModel& m_model;
    const TableView& m_view;
    QFont m_font = interfaceFont(12);
};

/// Each does what a click on a heading does.
void addSortingMenu(QMenu& menu, TableModel& model)
{
    QMenu* columns = menu.addMenu("Sort By");
    for (int column = 0; column < model.columnCount(); ++column) {
        const QString name = column == 0 ? "Name" : toQString(model.nameOfColumn(column));
        columns->addAction(name, &model, [&model, column] {
            if (column < model.columnCount())
                model.cycleOrder(column);
        });
    }
}

} // namespace

TableView::TableView(TableModel& model, Workspace& workspace) : m_model(model), m_workspace(workspace)
{
    setAccessibleName("Table");
    offerWhileFocused(*this, [&model](QMenu& menu) { addSortingMenu(menu, model); });
    setModel(&model);
    setItemDelegate(new CellPainter(model, *this));
    setSelectionMode(NoSelection);
    setShowGrid(false);
    setAutoScroll(false);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerItem);

    QHeaderView& ids = *verticalHeader();
    ids.setMinimumSectionSize(tableRowHeight);
    ids.setDefaultSectionSize(tableRowHeight);
    ids.setSectionResizeMode(QHeaderView::Fixed);
    ids.setFixedWidth(idWidth);
    ids.setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    // Otherwise each new row count measures a thousand ids.
    ids.setResizeContentsPrecision(0);
    setLook(&ids, "ids");
    connect(&ids, &QHeaderView::sectionPressed, this, [this](int row) {
        // Below the last row, it is -1.
        if (row >= 0)
            choose(row, QGuiApplication::keyboardModifiers());
    });

    QHeaderView& headings = *horizontalHeader();
    headings.setHighlightSections(false);
    connect(&headings, &QHeaderView::sectionClicked, &model, &TableModel::cycleOrder);
    connect(&headings, &QHeaderView::sectionResized, this,
            [this](int column, int, int width) { m_widths[m_model.nameOfColumn(column)] = width; });

    connect(&model, &TableModel::columnsChanged, this, &TableView::fitColumns);
    connect(&model, &TableModel::flashesFaded, viewport(), qOverload<>(&QWidget::update));
    connect(&workspace.selection(), &Selection::changed, this, [this] {
        viewport()->update();
        if (const std::optional<int> row = m_isChoosing || !isVisible() ? std::nullopt : currentRow()) {
            m_runStart = m_model.contents().entityAt(*row);
            scrollToRow(*row);
        }
    });
    fitColumns();
}

std::pair<int, int> TableView::rowsInView() const
{
    const int first = verticalScrollBar()->value();
    return {first, first + viewport()->height() / tableRowHeight + 1};
}

bool TableView::isSelected(int row) const
{
    const Selection& selection = m_workspace.selection();
    const EntityRef entity = m_model.contents().entityAt(row);
    return !selection.items().empty() && selection.contains(m_workspace.scene().itemOf(entity));
}

void TableView::copy() const
{
    std::vector<int> rows;
    for (const Selectable& item : m_workspace.selection().items()) {
        const std::optional<EntityRef> entity = m_workspace.scene().entityOf(item);
        if (const std::optional<int> row = entity ? m_model.contents().rowOf(*entity) : std::nullopt)
            rows.push_back(*row);
    }
    std::ranges::sort(rows);
    if (rows.empty()) {
        rows.resize(m_model.rowCount());
        std::iota(rows.begin(), rows.end(), 0);
    }
    QGuiApplication::clipboard()->setText(m_model.tabSeparated(rows));
    m_workspace.tell("Copied " + counted(std::ssize(rows), "row", "rows") + '.');
}

void TableView::fitColumns()
{
    const QFontMetrics metrics(interfaceFont(12));
    for (int column = 0; column < m_model.columnCount(); ++column) {
        const QString heading = m_model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        const int fitting = std::max(narrowestColumn, metrics.size(0, heading).width() + arrowRoom);
        setColumnWidth(column,
                       m_widths.try_emplace(m_model.nameOfColumn(column), column == 0 ? nameWidth : fitting)
                           .first->second);
    }
}

void TableView::choose(int row, Qt::KeyboardModifiers modifiers)
{
    const QScopedValueRollback choosing(m_isChoosing, true);
    const TableContents& contents = m_model.contents();
    const std::optional<int> start = m_runStart ? contents.rowOf(*m_runStart) : std::nullopt;
    if (start && modifiers.testFlag(Qt::ShiftModifier))
        return selectRows(*start, row);
    m_runStart = contents.entityAt(row);
    if (modifiers.testFlag(Qt::ControlModifier))
        m_workspace.selection().toggle(m_workspace.scene().itemOf(*m_runStart));
    else
        selectRows(row, row);
}

void TableView::selectRows(int from, int to)
{
    const QScopedValueRollback choosing(m_isChoosing, true);
    std::vector<Selectable> items;
    const int step = from <= to ? 1 : -1;
    for (int row = from; row != to + step; row += step)
        items.push_back(m_workspace.scene().itemOf(m_model.contents().entityAt(row)));
    m_workspace.selection().set(std::move(items));
}

std::optional<int> TableView::currentRow() const
{
    const std::optional<EntityRef> entity = m_workspace.scene().entityOf(m_workspace.selection().current());
    return entity ? m_model.contents().rowOf(*entity) : std::nullopt;
}

void TableView::scrollToRow(int row)
{
    const int wholeRows = std::max(1, viewport()->height() / tableRowHeight);
    verticalScrollBar()->setValue(std::clamp(verticalScrollBar()->value(), row - wholeRows + 1, row));
}

void TableView::mousePressEvent(QMouseEvent* event)
{
    const int row = rowAt(event->pos().y());
    m_pressedAt = event->pos();
    if (row >= 0 && (event->button() == Qt::LeftButton || !isSelected(row)))
        choose(row, event->modifiers());
}

void TableView::mouseMoveEvent(QMouseEvent* event)
{
    // Rows move under a hand that is still, which must not choose a run.
    const bool isDragged = std::abs(event->pos().y() - m_pressedAt.y()) >= QApplication::startDragDistance();
    const int row = rowAt(event->pos().y());
    if (event->buttons().testFlag(Qt::LeftButton) && isDragged && row >= 0) {
        choose(row, Qt::ShiftModifier);
        scrollToRow(row);
    }
}

void TableView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (rowAt(event->pos().y()) >= 0)
        m_workspace.commands().action(SceneCommands::Command::Frame)->trigger();
}

void TableView::keyPressEvent(QKeyEvent* event)
{
    const int last = m_model.rowCount() - 1;
    if (last < 0)
        return QTableView::keyPressEvent(event);
    const auto goTo = [&](int wanted) {
        const int row = std::clamp(wanted, 0, last);
        choose(row, event->modifiers() & Qt::ShiftModifier);
        scrollToRow(row);
    };
    const auto [top, end] = rowsInView();
    const auto goBy = [&, top = top](int rows) { goTo(currentRow() ? *currentRow() + rows : top); };
    if (event->matches(QKeySequence::Copy))
        return copy();
    if (event->matches(QKeySequence::SelectAll))
        return selectRows(0, last);
    switch (event->key()) {
    case Qt::Key_Up: return goBy(-1);
    case Qt::Key_Down: return goBy(1);
    case Qt::Key_PageUp: return goBy(top - end + 1);
    case Qt::Key_PageDown: return goBy(end - top - 1);
    case Qt::Key_Home: return goTo(0);
    case Qt::Key_End: return goTo(last);
    case Qt::Key_Left:
        return horizontalScrollBar()->setValue(horizontalScrollBar()->value() - narrowestColumn);
    case Qt::Key_Right:
        return horizontalScrollBar()->setValue(horizontalScrollBar()->value() + narrowestColumn);
    case Qt::Key_Escape: return m_workspace.selection().clear();
    default: event->ignore();
    }
}

void TableView::contextMenuEvent(QContextMenuEvent* event)
{
    QMenu* menu = makePopupMenu(this);
    if (const QModelIndex cell = indexAt(event->pos()); cell.isValid() && cell.column() > 0) {
        menu->addAction("Copy Value", this, [text = m_model.contents().text(cell.row(), cell.column() - 1)] {
            QGuiApplication::clipboard()->setText(text);
        });
    }
    menu->addAction(icon("files"), "Copy Rows", this, &TableView::copy);
    addSortingMenu(*menu, m_model);
    menu->popup(event->globalPos());
}

} // namespace tidepool
