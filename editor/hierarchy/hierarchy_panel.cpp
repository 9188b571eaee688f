#include "editor/hierarchy/hierarchy_panel.h"

#include "editor/hierarchy/hierarchy_delegate.h"
#include "editor/hierarchy/hierarchy_model.h"
#include "editor/project/workspace.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/empty_state.h"

#include <QBoxLayout>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QShortcut>
#include <QTreeView>

#include <algorithm>

namespace tidepool {
namespace {

/// Rows further down than this are not unfolded for the user.
constexpr int mostUnfoldedRows = 200;
/// While a game plays, the list rests this many times as long as it took to update.
constexpr int restPerWork = 20;
/// In a larger world, a search waits for a pause in the typing.
constexpr std::size_t mostEntitiesSearchedPerKey = 10'000;
constexpr std::chrono::milliseconds typingPause{150};

} // namespace

HierarchyPanel::HierarchyPanel(Workspace& workspace)
    : m_workspace(workspace),
      m_model(new HierarchyModel(this)),
      m_search(makeSearchField("Search components or ids")),
      m_tree(new QTreeView),
      m_empty(new EmptyState("search", m_tree))
{
    m_search->setToolTip("Search (Ctrl+F)");
    m_tree->setModel(m_model);
    m_tree->setItemDelegate(new HierarchyDelegate(this));
    m_tree->setHeaderHidden(true);
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(16);
    m_tree->setAutoScroll(false);
    m_tree->expandAll();

    QBoxLayout* top = makeRow(nullptr, {8, 2, 8, 6});
    top->addWidget(m_search);
    QBoxLayout* column = makeColumn(this);
    column->addLayout(top);
    column->addWidget(m_tree);

    new QShortcut(QKeySequence::Find, this, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    new QShortcut(Qt::Key_Escape, m_tree, [this] { m_workspace.selection().clear(); }, Qt::WidgetShortcut);
    m_typingPause.setSingleShot(true);
    connect(&m_typingPause, &QTimer::timeout, this, &HierarchyPanel::search);
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        if (m_workspace.game().report().status.entityCount > mostEntitiesSearchedPerKey)
            m_typingPause.start(typingPause);
        else
            search();
    });
    connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (m_isUpdating)
            return;
        const QModelIndex row = m_tree->selectionModel()->selectedIndexes().value(0);
        const Selectable item = m_model->itemAt(row);
        const auto* entity = std::get_if<EntityRef>(&item);
        m_workspace.selection().select(entity ? m_workspace.scene().itemOf(*entity) : item);
        m_tree->scrollTo(row);
    });
    connect(m_tree, &QTreeView::collapsed, this,
            [this](const QModelIndex& row) { m_folded.push_back(m_model->itemAt(row)); });
    connect(m_tree, &QTreeView::expanded, this,
            [this](const QModelIndex& row) { std::erase(m_folded, m_model->itemAt(row)); });
    connect(&workspace.selection(), &Selection::changed, this, &HierarchyPanel::revealSelection);
    connect(&workspace.game(), &RunningGame::updated, this, &HierarchyPanel::followGame);
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, &HierarchyPanel::followGame);
    refresh();
}

void HierarchyPanel::followGame()
{
    const GameReport& report = m_workspace.game().report();
    const bool isResting = m_rest.isActive() && m_workspace.game().state() == PlayState::Playing;
    if (isResting || (report.entities == m_shownEntities && report.singletons.size() == m_shownSingletons))
        return;
    QElapsedTimer work;
    work.start();
    refresh();
    m_rest.start(restPerWork * static_cast<int>(work.elapsed()));
}

void HierarchyPanel::refresh()
{
    const GameReport& report = m_workspace.game().report();
    m_shownEntities = report.entities;
    m_shownSingletons = report.singletons.size();
    const Outline outline = makeOutline(report, m_search->text());
    {
        // A view moves its selection off a row that goes, which must not select another entity.
        const QScopedValueRollback updating(m_isUpdating, true);
        m_model->show(outline);
    }
    unfoldTopLevels();
    markSelection();

    const bool isEmpty = std::ranges::all_of(outline, [](const auto& rows) { return rows.empty(); });
    m_empty->setText(isEmpty && !m_search->text().isEmpty() ? "Nothing matches." : "");
}

void HierarchyPanel::unfoldTopLevels()
{
    for (int group = 0; group < m_model->rowCount(); ++group) {
        const QModelIndex parent = m_model->index(group, 0);
        for (int row = 0; row < std::min(m_model->rowCount(parent), mostUnfoldedRows); ++row) {
            const QModelIndex index = m_model->index(row, 0, parent);
            if (m_model->hasChildren(index) && std::ranges::count(m_folded, m_model->itemAt(index)) == 0)
                m_tree->expand(index);
        }
    }
}

void HierarchyPanel::search()
{
    refresh();
    if (m_search->text().isEmpty())
        return;
    QModelIndex row = m_model->index(0, 0);
    for (int seen = 0; row.isValid() && seen < mostUnfoldedRows; ++seen, row = m_tree->indexBelow(row)) {
        if (m_model->hasChildren(row))
            m_tree->expand(row);
    }
}

QModelIndex HierarchyPanel::markSelection()
{
    const QScopedValueRollback updating(m_isUpdating, true);
    const Selectable item = m_workspace.selection().current();
    const std::optional<EntityRef> entity = m_workspace.scene().entityOf(item);
    const QModelIndex row = m_model->indexOf(entity ? *entity : item);
    QItemSelectionModel& marks = *m_tree->selectionModel();
    if (!row.isValid())
        marks.clearSelection();
    else if (!marks.isSelected(row))
        marks.setCurrentIndex(row, QItemSelectionModel::ClearAndSelect);
    return row;
}

void HierarchyPanel::revealSelection()
{
    m_tree->scrollTo(markSelection());
}

} // namespace tidepool
