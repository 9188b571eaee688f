#include "editor/timeline/time_actions.h"

#include "editor/theme/icons.h"
#include "editor/timeline/history_words.h"
#include "editor/timeline/stepper.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/menus.h"

#include <QActionGroup>
#include <QSettings>

#include <algorithm>

namespace tidepool {
namespace {

constexpr std::array offeredSpeeds{0.1F, 0.25F, 0.5F, 1.0F, 2.0F, 4.0F, 8.0F};
constexpr std::array<std::size_t, 8> offeredMegabytes{64, 128, 256, 512, 1024, 2048, 4096, 8192};
constexpr std::size_t megabyte = std::size_t{1} << 20;
constexpr auto budgetKey = "history/megabytes";

std::size_t storedBudget()
{
    const int megabytes = QSettings().value(budgetKey).toInt();
    return megabytes > 0 ? static_cast<std::size_t>(megabytes) * megabyte : HistoryOptions().budget;
}

QAction* makeTimeAction(const QString& iconName, const QString& text, const char* keys, QObject* parent)
{
    return makeAction(iconName.isEmpty() ? QIcon() : icon(iconName, colors().text), text,
                      {QKeySequence(keys)}, parent);
}

} // namespace

TimeActions::TimeActions(RunningGame& game, Stepper& stepper, QObject* parent)
    : QObject(parent),
      toStart(makeTimeAction("skip-backward-fill", "Go to the &First Tick", "Alt+Home", this)),
      tickBack(makeTimeAction("skip-start-fill", "Step &Back One Tick", "Shift+F10", this)),
      tickOn(makeTimeAction("skip-end-fill", "S&tep One Tick", "F10", this)),
      toEnd(makeTimeAction("skip-forward-fill", "Go to the &Latest Tick", "Alt+End", this)),
      systemBack(makeTimeAction("arrow-bar-up", "Step Bac&k One System", "Shift+F11", this)),
      systemOn(makeTimeAction("arrow-bar-down", "Step One Syste&m", "F11", this)),
      typeTick(makeTimeAction({}, "&Go to Tick", "Ctrl+J", this)),
      takeOver(makeTimeAction("joystick", "Take O&ver", "Ctrl+F5", this)),
      m_game(game),
      m_stepper(stepper)
{
    takeOver->setToolTip("Forget the recorded inputs after this tick, and play on yourself (Ctrl+F5)");
    takeOver->setAutoRepeat(false);
    connect(toStart, &QAction::triggered, this, [this] { m_stepper.goTo(0); });
    connect(tickBack, &QAction::triggered, this, [this] { m_stepper.stepTicks(-1); });
    connect(tickOn, &QAction::triggered, this, [this] { m_stepper.stepTicks(1); });
    connect(toEnd, &QAction::triggered, this, [this] { m_stepper.goTo(m_stepper.end()); });
    connect(systemBack, &QAction::triggered, this, [this] { m_stepper.stepSystems(-1); });
    connect(systemOn, &QAction::triggered, this, [this] { m_stepper.stepSystems(1); });
    connect(takeOver, &QAction::triggered, &stepper, &Stepper::takeOver);
    connect(&stepper, &Stepper::changed, this, &TimeActions::showState);
    addSpeeds();
    addBudgets();
    showState();
}

void TimeActions::fillMenu(QMenu& menu)
{
    menu.addActions({tickOn, tickBack, systemOn, systemBack});
    menu.addSeparator();
    menu.addActions({toStart, toEnd, typeTick, takeOver});
    menu.addSeparator();
    menu.addMenu(&speeds);
    menu.addMenu(&budgets);
}

void TimeActions::addSpeeds()
{
    auto* group = new QActionGroup(this);
    for (const float speed : offeredSpeeds) {
        QAction* choice = speeds.addAction(speedText(speed), this, [this, speed] { m_game.setSpeed(speed); });
        addChoice(*group, choice);
        if (speed == 1)
            choice->setShortcut(QKeySequence("Alt+/"));
        const auto mark = [this, choice, speed] { choice->setChecked(m_game.speed() == speed); };
        connect(&m_game, &RunningGame::speedChanged, choice, mark);
        mark();
    }
    speeds.addSeparator();
    speeds.addAction("&Slower", QKeySequence("Alt+,"), this, [this] {
        if (const auto next = std::ranges::lower_bound(offeredSpeeds, m_game.speed());
            next != offeredSpeeds.begin())
            m_game.setSpeed(*std::prev(next));
    });
    speeds.addAction("&Faster", QKeySequence("Alt+."), this, [this] {
        if (const auto next = std::ranges::upper_bound(offeredSpeeds, m_game.speed());
            next != offeredSpeeds.end())
            m_game.setSpeed(*next);
    });
}

void TimeActions::addBudgets()
{
    const std::size_t budget = storedBudget();
    m_game.setHistoryBudget(budget);
    auto* group = new QActionGroup(this);
    for (const std::size_t megabytes : offeredMegabytes) {
        QAction* choice = budgets.addAction(budgetText(megabytes * megabyte), this, [this, megabytes] {
            QSettings().setValue(budgetKey, static_cast<int>(megabytes));
            m_game.setHistoryBudget(megabytes * megabyte);
        });
        addChoice(*group, choice, megabytes * megabyte == budget);
    }
}

void TimeActions::showState()
{
    // Steps stay on offer at either end: a press may come before the report that would allow it.
    const bool canMove = m_game.acceptsEdits() && m_game.report().history.serial > 0;
    for (QAction* action : {toStart, tickBack, toEnd, systemBack, systemOn, typeTick})
        action->setEnabled(canMove);
    tickOn->setEnabled(m_game.acceptsEdits() || m_game.state() == PlayState::Stopped);
    const HistoryStatus& history = m_game.report().history;
    takeOver->setEnabled(canMove && (ticksAhead(history) > 0 || m_stepper.destination() < history.position));
}

QString speedText(float speed)
{
    return QString::number(speed) + "×";
}

QString budgetText(std::size_t bytes)
{
    const std::size_t megabytes = (bytes + megabyte - 1) / megabyte;
    return megabytes < 1024 ? QString::number(megabytes) + " MB"
                            : QString::number(static_cast<double>(megabytes) / 1024, 'g', 3) + " GB";
}

} // namespace tidepool
