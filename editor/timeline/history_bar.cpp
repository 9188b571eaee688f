#include "editor/timeline/history_bar.h"

#include "editor/project/workspace.h"
#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/timeline/history_words.h"
#include "editor/timeline/stepper.h"
#include "editor/timeline/tick_track.h"
#include "editor/timeline/time_actions.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/menus.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QToolButton>

namespace tidepool {
namespace {

struct Situation {
    QString name;
    const char* look;
    QString advice;
};

Situation situationOf(const RunningGame& game, const Stepper& stepper)
{
    const GameReport& report = game.report();
    const HistoryStatus& history = report.history;
    const bool isPlaying = game.state() == PlayState::Playing;
    const int ahead = history.systemsDone ? ticksAhead(history) : stepper.end() - stepper.destination();
    const QString distance = spanText(ahead, tickRateOf(report));
    if (!game.acceptsEdits())
        return {"Ended", "badgeError", "The fault left no way back."};
    if (history.serial == 0)
        return {"No match", "badge", "History begins when a match does."};
    if (history.goal && history.position < *history.goal)
        return {"Seeking", "badgePaused",
                counted(*history.goal - history.position, "tick", "ticks") + " to go"};
    if (history.goal)
        return {"Seeking", "badgePaused"};
    if (game.state() == PlayState::Faulted)
        return {"Fault", "badgeError", "Scrub back, or step by system."};
    if (history.systemsDone)
        return {
            "Mid-tick", "badgePaused",
            QString("%1 of %2 systems run").arg(*history.systemsDone).arg(report.program->systems.size())};
    if (ahead > 0 && isPlaying)
        return {"Replaying", "badgePaused", distance + " of recorded input left"};
    if (ahead > 0)
        return {"Rewound " + distance, "badgePaused", "Play replays it."};
    if (!report.status.hasMatch)
        return {"Match over", "badge", "Drag back to see it again."};
    return isPlaying ? Situation{"Live", "badgePlaying", "Drag the handle to rewind."}
                     : Situation{"Latest tick", "badge", "Drag the handle to rewind."};
}

std::vector<TrackMark> marksOf(const HistoryStatus& history, std::optional<int> faultTick)
{
    std::vector<TrackMark> marks;
    const auto add = [&](TrackMark::Kind kind, std::optional<int> tick) {
        if (tick >= history.first)
            marks.push_back({kind, *tick});
    };
    for (const int tick : history.edits)
        add(TrackMark::Kind::Edit, tick);
    for (const int tick : history.reloads)
        add(TrackMark::Kind::Reload, tick);
    add(TrackMark::Kind::Difference, history.firstDifference);
    add(TrackMark::Kind::Fault, faultTick);
    return marks;
}

QWidget* makeStepButtons(const QList<QAction*>& actions)
{
    auto* group = new QWidget;
    setLook(group, "group");
    QBoxLayout* row = makeRow(group, {2, 1, 2, 1}, 0);
    for (QAction* action : actions)
        row->addWidget(makeToolButton(action));
    return group;
}

QToolButton* makeSettingButton(const QString& name, const QString& iconName, QMenu& menu)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setAccessibleName(name);
    button->setIcon(icon(iconName));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize({18, 13});
    button->setFocusPolicy(Qt::TabFocus);
    setLook(button, "setting");
    QObject::connect(button, &QToolButton::clicked, &menu,
                     [button, &menu] { menu.popup(cornerUnder(*button)); });
    return button;
}

} // namespace

HistoryBar::HistoryBar(Workspace& workspace, Stepper& stepper, TimeActions& actions)
    : m_workspace(workspace),
      m_game(workspace.game()),
      m_stepper(stepper),
      m_actions(actions),
      m_tick(new QLineEdit),
      m_clock(makeLabel({}, "prose")),
      m_situation(makeLabel({})),
      m_advice(new ElidedLabel({}, "prose")),
      m_takeOver(makeToolButton(actions.takeOver, Qt::ToolButtonTextOnly)),
      m_speed(makeSettingButton("Speed", "speedometer2", actions.speeds)),
      m_memory(makeSettingButton("Memory for History", "clock-history", actions.budgets)),
      m_track(new TickTrack)
{
    setObjectName("Timeline");
    setFocusProxy(m_track);
    setAttribute(Qt::WA_StyledBackground);
    setLook(this, "panel");
    // What comes and goes in the bar must not push the docks about.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QBoxLayout* column = makeColumn(this, {6, 4, 6, 2}, 3);
    column->addLayout(makeControls());
    column->addLayout(makeTrack());

    connect(&stepper, &Stepper::changed, this, &HistoryBar::refresh);
    connect(&m_game, &RunningGame::speedChanged, this, &HistoryBar::showSettings);
    connect(&m_game, &RunningGame::started, m_track, &TickTrack::showAll);
    refresh();
}

QBoxLayout* HistoryBar::makeControls()
{
    m_tick->setObjectName("timelineTick");
    m_tick->setAccessibleName("Tick");
    m_tick->setToolTip("Type a tick to go to it (Ctrl+J)");
    m_tick->setFixedWidth(68);
    m_tick->setAlignment(Qt::AlignRight);
    m_tick->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9,]{0,12}"), this));
    QAction* giveUp = makeAction({}, "Keep the Tick", {Qt::Key_Escape}, this);
    giveUp->setShortcutContext(Qt::WidgetShortcut);
    m_tick->QWidget::addAction(giveUp);
    connect(giveUp, &QAction::triggered, m_track, qOverload<>(&QWidget::setFocus));
    connect(m_tick, &QLineEdit::returnPressed, this, &HistoryBar::goToTypedTick);
    connect(m_tick, &QLineEdit::editingFinished, this, &HistoryBar::refresh);
    connect(m_actions.typeTick, &QAction::triggered, this, [this] {
        m_tick->setFocus();
        m_tick->selectAll();
    });

    m_clock->setObjectName("timelineClock");
    m_clock->setMinimumWidth(48);
    m_situation->setObjectName("situation");
    m_advice->setObjectName("timelineAdvice");
    m_advice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLook(m_takeOver, "offer");
    m_speed->setToolTip("How fast the game plays (Alt+, and Alt+.)");
    m_memory->setToolTip("The memory that history takes, and the most that it may.\n"
                         "Once that is full, old ticks take longer to reach.");

    QBoxLayout* row = makeRow(nullptr, {}, 6);
    row->addWidget(
        makeStepButtons({m_actions.toStart, m_actions.tickBack, m_actions.tickOn, m_actions.toEnd}));
    row->addWidget(makeStepButtons({m_actions.systemBack, m_actions.systemOn}));
    row->addWidget(m_tick);
    row->addWidget(m_clock);
    row->addWidget(m_situation, 0, Qt::AlignVCenter);
    row->addWidget(m_advice, 1);
    row->addWidget(m_takeOver);
    row->addWidget(m_speed);
    row->addWidget(m_memory);
    return row;
}

QBoxLayout* HistoryBar::makeTrack()
{
    QAction* zoomIn = makeAction(icon("zoom-in"), "Zoom In on the Timeline", {}, this);
    QAction* showAll = makeAction(icon("fullscreen"), "Show the Whole Timeline", {}, this);
    connect(zoomIn, &QAction::triggered, this, [this] { m_track->zoom(3); });
    connect(showAll, &QAction::triggered, m_track, &TickTrack::showAll);
    connect(m_track, &TickTrack::zoomed, this, [this, zoomIn, showAll] {
        zoomIn->setEnabled(m_track->scale().canZoomIn());
        showAll->setEnabled(m_track->scale().isZoomed());
    });
    connect(m_track, &TickTrack::picked, this, [this](int tickCount) {
        m_stepper.goTo(tickCount);
        emit scrubbed();
    });

    QBoxLayout* row = makeRow(nullptr, {}, 2);
    row->addWidget(m_track, 1);
    row->addWidget(makeToolButton(zoomIn));
    row->addWidget(makeToolButton(showAll));
    return row;
}

void HistoryBar::goToTypedTick()
{
    const QString digits = m_tick->text().remove(',');
    const int first = m_game.report().history.first;
    if (!digits.isEmpty()) {
        const qint64 typed = digits.toLongLong();
        if (typed < first || typed > m_stepper.end())
            m_workspace.tell(QString("Only ticks %1 to %2 are recorded.")
                                 .arg(countText(first), countText(m_stepper.end())));
        m_stepper.goTo(static_cast<int>(std::min<qint64>(typed, m_stepper.end())));
        emit scrubbed();
    }
    m_track->setFocus();
}

void HistoryBar::refresh()
{
    setVisible(m_game.state() != PlayState::Stopped);
    const HistoryStatus& history = m_game.report().history;
    const int tickRate = tickRateOf(m_game.report());
    const int destination = m_stepper.destination();
    for (QWidget* way : std::initializer_list<QWidget*>{m_track, m_tick})
        way->setEnabled(m_actions.typeTick->isEnabled());
    m_track->present({.first = history.first,
                      .last = m_stepper.end(),
                      .position = history.position,
                      .destination = destination,
                      .tickRate = tickRate,
                      .isRewound = destination < m_stepper.end(),
                      .marks = marksOf(history, m_stepper.faultTick())});

    // While the game plays, new numbers would sweep away what is being typed or selected.
    if (!m_tick->hasFocus() ||
        (!m_tick->isModified() && !m_tick->hasSelectedText() && m_game.state() != PlayState::Playing))
        m_tick->setText(countText(destination));
    m_clock->setText(clockText(destination, tickRate));
    showSituation();
    showSettings();
}

void HistoryBar::showSituation()
{
    const Situation situation = situationOf(m_game, m_stepper);
    m_situation->setText(situation.name);
    setLook(m_situation, situation.look);
    m_advice->setText(situation.advice);
    m_advice->setToolTip(situation.advice);
    m_takeOver->setVisible(m_actions.takeOver->isEnabled() && m_stepper.destination() < m_stepper.end());
}

void HistoryBar::showSettings()
{
    const HistoryStatus& history = m_game.report().history;
    m_speed->setText(speedText(m_game.speed()));
    setLook(m_speed, m_game.speed() == 1 ? "setting" : "settingChanged");
    m_memory->setVisible(history.budget > 0);
    const QString budget = budgetText(history.budget);
    const QString used = budgetText(history.byteCount);
    m_memory->setText((used.right(2) == budget.right(2) ? used.chopped(3) : used) + " / " + budget);
}

} // namespace tidepool
