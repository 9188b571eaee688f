#include "editor/timeline/step_panel.h"

#include "editor/project/workspace.h"
#include "editor/theme/icons.h"
#include "editor/theme/switching.h"
#include "editor/theme/theme.h"
#include "editor/timeline/history_words.h"
#include "editor/timeline/step_table.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/empty_state.h"

#include <QAction>
#include <QBoxLayout>
#include <QListWidget>
#include <QSplitter>
#include <QToolButton>

namespace tidepool {

StepPanel::StepPanel(Workspace& workspace, Stepper& stepper)
    : m_workspace(workspace),
      m_stepper(stepper),
      m_steps(new QListWidget),
      m_headline(new ElidedLabel({}, "title")),
      m_table(new StepTable(workspace)),
      m_empty(new EmptyState("list-ol", m_table))
{
    QAction* reveal = makeAction({}, "Show the system", {}, this);
    m_source = makeLinkButton(reveal);
    m_headline->setObjectName("stepHeadline");
    m_headline->setFixedHeight(26);
    m_steps->setObjectName("steps");
    m_steps->setAccessibleName("The steps of a tick");
    m_steps->setIconSize({12, 12});
    m_steps->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_steps->setTextElideMode(Qt::ElideLeft);
    m_steps->setMinimumWidth(148);
    setLook(m_steps, "choices");

    auto* details = new QWidget;
    QBoxLayout* heading = makeRow(nullptr, {8, 0, 6, 0});
    heading->addWidget(m_headline, 1);
    heading->addWidget(m_source);
    QBoxLayout* column = makeColumn(details);
    column->addLayout(heading);
    column->addWidget(m_table, 1);

    auto* halves = new QSplitter;
    halves->setChildrenCollapsible(false);
    halves->addWidget(m_steps);
    halves->addWidget(details);
    halves->setSizes({1000, 3600});
    makeColumn(this)->addWidget(halves);

    connect(reveal, &QAction::triggered, this, [this] { m_workspace.reveal(m_link); });
    const auto goThrough = [this](const QListWidgetItem* item) {
        m_stepper.goTo(StepPlace{m_next.tick, static_cast<std::size_t>(m_steps->row(item))});
    };
    connect(m_steps, &QListWidget::itemClicked, this, goThrough);
    connect(m_steps, &QListWidget::itemActivated, this, goThrough);
    connect(&stepper, &Stepper::changed, this, &StepPanel::refresh);
    showStep();
    refresh();
}

void StepPanel::refresh()
{
    const RunningGame& game = m_workspace.game();
    const HistoryStatus& history = game.report().history;
    const bool isNewProgram = std::exchange(m_program, game.report().program) != game.report().program;
    const bool isNewStep = std::exchange(m_shown, m_stepper.shownStep()) != m_stepper.shownStep();
    const StepPlace next = m_shown ? StepPlace{m_shown->step.place.tick, m_shown->step.place.step + 1}
                                   : StepPlace{history.position, history.systemsDone.value_or(0)};
    const bool hasMoved = std::exchange(m_next, next).step != next.step;
    m_steps->setEnabled(game.acceptsEdits() && history.serial > 0);
    if (isNewProgram)
        listSteps();
    if (isNewProgram || isNewStep || hasMoved)
        markSteps();
    if (isNewStep)
        showStep();
}

void StepPanel::listSteps()
{
    m_steps->clear();
    if (!m_program)
        return;
    for (const code::Routine* system : m_program->systems)
        m_steps->addItem(toQString(system->displayName));
    m_steps->addItem("Apply changes");
}

void StepPanel::markSteps()
{
    const auto done = static_cast<int>(m_next.step);
    const QIcon hasRun = icon("check-lg", colors().accent);
    const QIcon isNext = icon("arrow-right", colors().paused);
    const QIcon waits = icon("dot", colors().faintText);
    for (int row = 0; row < m_steps->count(); ++row) {
        m_steps->item(row)->setIcon(row < done ? hasRun : row == done ? isNext : waits);
        m_steps->item(row)->setData(Qt::ForegroundRole,
                                    themedBrush(row < done ? colors().text : colors().mutedText));
    }
    m_steps->setCurrentRow(m_shown ? done - 1 : -1);
}

void StepPanel::showStep()
{
    m_table->present(m_shown.get());
    m_link = {};
    if (!m_shown) {
        m_headline->clear();
        m_empty->setText("While a game runs, F11 runs one system and shows what it changed.");
    } else {
        const TickStep& step = m_shown->step;
        const std::vector<const code::Routine*>& systems = m_shown->program->systems;
        const code::Routine* system = step.place.step < systems.size() ? systems[step.place.step] : nullptr;
        if (system)
            m_link = {m_shown->program->sources, system->declaredAt};
        m_headline->setText(QString("Tick %1: %2")
                                .arg(countText(step.place.tick),
                                     system ? toQString(system->displayName) : "changes and handlers"));
        const bool isIdle = step.differences.count + step.queued.count + step.reactions.size() == 0;
        m_empty->setText(!isIdle  ? ""
                         : system ? "It changed nothing, and queued nothing."
                                  : "Nothing changed, and no handler ran.");
    }
    m_source->setText(escapeMnemonics(m_link.fileAndLine()));
    m_source->setVisible(m_link.isSomewhere());
}

} // namespace tidepool
