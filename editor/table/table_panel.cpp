#include "editor/table/table_panel.h"

#include "editor/project/workspace.h"
#include "editor/table/table_model.h"
#include "editor/table/table_view.h"
#include "editor/theme/icons.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/empty_state.h"
#include "editor/widgets/query_field.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace tidepool {

TablePanel::TablePanel(Workspace& workspace)
    : m_workspace(workspace),
      m_model(new TableModel(this)),
      m_query(new QueryField("Query, such as Health.value < 20 with Poisoned")),
      m_count(makeLabel({}, "faint")),
      m_table(new TableView(*m_model, workspace)),
      m_empty(new EmptyState("table", m_table->viewport())),
      m_poll(workspace.game())
{
    QAction* copy = makeAction(icon("files"), "Copy the selected rows, or all", {}, this);
    connect(copy, &QAction::triggered, m_table, &TableView::copy);
    m_count->setObjectName("tableCount");
    m_count->setContentsMargins(6, 0, 4, 0);
    m_query->addBeside(m_count);
    m_query->addBeside(makeToolButton(copy));
    QBoxLayout* column = makeColumn(this, {8, 2, 8, 0}, 4);
    column->addWidget(m_query);
    column->addWidget(m_table, 1);

    connect(m_query, &QueryField::queryChanged, this, &TablePanel::startAsking);
    connect(m_model, &TableModel::orderChanged, this, &TablePanel::sort);
    connect(&workspace.game(), &RunningGame::updated, this, &TablePanel::followGame);
}

void TablePanel::hideEvent(QHideEvent*)
{
    m_poll.stop();
}

void TablePanel::followGame()
{
    if (!isVisible())
        return;
    const GameReport& report = m_workspace.game().report();
    m_query->setProgram(report.program);
    if (report.run != m_run)
        startAsking();
}

void TablePanel::startAsking()
{
    const GameReport& report = m_workspace.game().report();
    m_query->setProgram(report.program);
    m_run = report.run;
    m_sorting.cancel();
    if (!report.entities) {
        m_copy.reset();
        present(std::make_shared<TableContents>());
    }
    const auto copy = [query = m_query->query().toStdString(),
                       shown = std::make_shared<std::vector<std::string>>()](
                          Game& game, const std::shared_ptr<const Program>& program) {
        return TableCopy::of(game, program, query, *shown);
    };
    m_poll.start(copy, [this](std::shared_ptr<const TableCopy> newest) {
        m_copy = std::move(newest);
        // Were each copy to cancel the sorting of the last, a slow machine would show none.
        if (!m_sorting.isBusy())
            sort();
    });
}

void TablePanel::sort()
{
    if (!m_copy)
        return;
    m_sorting.start([copy = m_copy,
                     order = m_model->order()] { return std::make_shared<const TableContents>(copy, order); },
                    [this, copy = m_copy](const std::shared_ptr<const TableContents>& contents) {
                        present(contents);
                        if (copy != m_copy)
                            sort();
                    });
}

void TablePanel::present(std::shared_ptr<const TableContents> contents)
{
    const bool hasGame = contents->report().program != nullptr;
    m_model->show(std::move(contents), m_table->rowsInView());
    m_count->setText(counted(m_model->rowCount(), "entity", "entities"));
    m_empty->setText(m_model->rowCount() > 0 ? "" : hasGame ? "No entity matches." : "No game is on show.");
}

} // namespace tidepool
