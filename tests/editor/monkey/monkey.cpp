#include "tests/editor/monkey/monkey.h"

#include "editor/project/play/play_editing.h"
#include "editor/theme/switching.h"
#include "editor/widgets/wording.h"
#include "tests/editor/monkey/lockstep.h"
#include "tests/editor/monkey/monkey_game.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QDockWidget>
#include <QTabWidget>
#include <QThread>

namespace tidepool {
namespace {

constexpr std::array urlSchemes{"file", "http", "https"};

QWidget* whatAsks()
{
    QWidget* popup = QApplication::activePopupWidget();
    return popup ? popup : QApplication::activeModalWidget();
}

void testModelsOf(const QWidget& window)
{
    for (const QAbstractItemView* view : window.findChildren<QAbstractItemView*>()) {
        QAbstractItemModel* model = view->model();
        // Qt's own do not pass.
        const bool isOurs = model && QByteArray(typeid(*model).name()).contains("tidepool");
        if (isOurs && !model->findChild<QAbstractItemModelTester*>())
            new QAbstractItemModelTester(model, QAbstractItemModelTester::FailureReportingMode::Warning,
                                         model);
    }
}

} // namespace

Monkey::Monkey(unsigned seed, MonkeyLog& log, Lockstep* lockstep)
    : m_log(log), m_lockstep(lockstep), m_seed(seed)
{
    // Dialogs start at home, and links would start other programs.
    qputenv("HOME", QFileInfo(folder()).path().toLocal8Bit());
    for (const char* scheme : urlSchemes)
        QDesktopServices::setUrlHandler(scheme, this, "ignoreUrl");
    QGuiApplication::clipboard()->clear();

    for (const std::vector<Antic>& antics : {sceneAntics(), fileAntics(), playAntics(), windowAntics()})
        m_antics.insert(m_antics.end(), antics.begin(), antics.end());
    for (const Antic& antic : m_antics)
        m_effects[antic.name] = 0;
    for (const char* outcome : {"answer", "open", "live edit", "hot reload", "code error"})
        m_effects[outcome] = 0;

    const auto rescue = [this] {
        if (QThread::currentThread()->loopLevel() > 0)
            answer();
    };
    // Queued, since an answer may block too, and a timer is silent until its slot returns.
    connect(&m_rescue, &QTimer::timeout, this, rescue, Qt::QueuedConnection);
    m_rescue.start(10);
    const Texts files = firstTexts();
    for (const auto& [file, text] : files.asKeyValueRange())
        save(text, file);
}

Monkey::~Monkey()
{
    for (const char* scheme : urlSchemes)
        QDesktopServices::unsetUrlHandler(scheme);
    qputenv("HOME", m_usualHome);
    if (currentTheme() != Theme::Dark)
        switchTheme(Theme::Dark);
}

void Monkey::takeTurn()
{
    m_dice = Dice(m_seed, ++m_turns);
    m_log.begin(QString::number(m_turns));
    if (window() && window() != m_watched)
        watchWindow();
    if (window())
        testModelsOf(*window());

    if (answer()) {
        ++m_effects["answer"];
    } else if (!window() || !window()->isVisible()) {
        openGame();
    } else {
        giveKeysTo(*window());
        const Antic& antic = chooseAntic();
        note(QString(state() == PlayState::Stopped ? "" : "(live) ") + antic.name);
        m_effects[antic.name] += antic.perform(*this) ? 1 : 0;
    }
    pause();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    noteState();
}

void Monkey::pause()
{
    if (!m_lockstep)
        return QCoreApplication::processEvents();
    m_lockstep->settle();
    // Mostly too short for the editor to catch up, and now and then long enough for its slowest timers.
    for (int frames = m_dice.oneIn(100) ? 40 : m_dice.oneOf({0, 0, 1, 1, 1, 2}); frames > 0; --frames)
        m_lockstep->passFrame();
}

/// So that two logs differ soon after their runs do.
void Monkey::noteState()
{
    if (window()) {
        note(QString("[tick %1, %2 entities, %3 selected, %4 steps, %5 characters]")
                 .arg(status().tick)
                 .arg(status().entityCount)
                 .arg(workspace().selection().items().size())
                 .arg(steps())
                 .arg(texts().values().join("").size()));
    }
}

const Antic& Monkey::chooseAntic()
{
    const auto weightOf = [this](const Antic& antic) {
        // Until it has had an effect, it is tried more often.
        const int urge = m_effects.value(antic.name) == 0 ? 5 : 1;
        return urge * (state() == PlayState::Stopped ? antic.weightStopped : antic.weightLive);
    };
    int total = 0;
    for (const Antic& antic : m_antics)
        total += weightOf(antic);
    int roll = m_dice.below(total);
    return *std::ranges::find_if(m_antics, [&](const Antic& antic) { return (roll -= weightOf(antic)) < 0; });
}

bool Monkey::answer()
{
    QWidget* asking = whatAsks();
    if (asking) {
        note(QString("answer %1 %2").arg(asking->metaObject()->className(), asking->windowTitle()));
        answerAtRandom(*this, *asking);
    }
    return asking != nullptr;
}

void Monkey::openGame()
{
    note("open");
    // The monkey may have deleted all there was.
    if (!QFile::exists(pathOfFile("game.tide")))
        save(firstTexts()["game.tide"]);
    m_effects["open"] += insist(launcher().open(toPath(folder())), "The game opens") ? 1 : 0;
}

void Monkey::watchWindow()
{
    m_watched = window();
    window()->resize(1000, 640);
    m_textsBeforeHistory = texts();

    Workspace* opened = &workspace();
    connect(&opened->game(), &RunningGame::reloaded, &m_listener, [this] { ++m_effects["hot reload"]; });
    connect(&opened->project(), &Project::compiled, &m_listener,
            [this, opened] { m_effects["code error"] += opened->project().hasErrors() ? 1 : 0; });
    connect(&opened->playEditing(), &PlayEditing::changed, &m_listener,
            [this, opened, steps = std::size_t{0}]() mutable {
                const std::size_t now = opened->playEditing().stepCount();
                m_effects["live edit"] += std::exchange(steps, now) < now ? 1 : 0;
            });
    rest();
}

bool Monkey::insist(bool holds, const QString& promise)
{
    if (!holds)
        MonkeyLog::fail("Broken promise: " + promise + '.');
    return holds;
}

bool Monkey::await(const std::function<bool()>& condition, const QString& promise)
{
    // QTest::qWaitFor would sleep for 10 ms at a time.
    const QDeadlineTimer deadline(std::chrono::seconds(90));
    while (!condition() && !deadline.hasExpired()) {
        if (m_lockstep)
            m_lockstep->passFrame();
        else
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    return insist(condition(), promise);
}

void Monkey::giveKeysTo(QWidget& window)
{
    if (QApplication::activeWindow() == &window)
        return;
    const QPointer wanted(&window);
    window.activateWindow();
    await([&] { return !wanted || !wanted->isVisible() || QApplication::activeWindow() == wanted; },
          "A window takes the keys");
}

void Monkey::rest()
{
    Workspace& opened = workspace();
    opened.editing().finishTyping();
    await([&] { return !opened.project().isCompiling(); }, "The compiler comes to an end");
    // Not every message calls for a report, but this one does.
    opened.game().change([](Game&) {});
    const std::uint64_t sent = opened.game().host().gameThread().messageCount();
    await([&] { return opened.game().report().messageCount >= sent || !opened.project().lastGoodProgram(); },
          "The game answers");
}

Monkey::Texts Monkey::texts() const
{
    const Documents& documents = workspace().documents();
    Texts texts;
    for (const auto& [path, document] : documents.draft().documents())
        texts[QDir(folder()).relativeFilePath(pathText(path))] = toQString(*documents.latestText(path));
    return texts;
}

Monkey::Texts Monkey::firstTexts()
{
    return {{"game.tide", monkey_game::code}, {"Main.tprefab", monkey_game::scenes}};
}

QString Monkey::anyWord()
{
    if (m_dice.oneIn(2))
        return QString::number(m_dice.below(9) - 2);
    return m_dice.oneOf({"0.5", "*=2", "1e39", "0/0", "L(0,3)", "99999999999", "", "Boat", "Tug", "Gull",
                         "Main", "Skiff", "Reef", "Likes", "entity", "Boat.speed > 0", "two words", "é<b>&\"",
                         "#80ff00"});
}

void Monkey::bringUp(QWidget* panel)
{
    for (QWidget* holder = panel; holder; holder = holder->parentWidget()) {
        if (auto* tabs =
                qobject_cast<QTabWidget*>(holder->parentWidget() ? holder->parent()->parent() : nullptr))
            tabs->setCurrentWidget(holder);
        if (qobject_cast<QDockWidget*>(holder) && !isWithinReach(*holder, *window())) {
            holder->show();
            holder->raise();
        }
    }
    settleLayouts();
}

void Monkey::focusOn(QWidget* widget)
{
    bringUp(widget);
    widget->setFocus();
}

bool Monkey::isWithinReach(const QWidget& widget, const QWidget& within)
{
    const QWidget* window = within.window();
    // A dock behind another is visible, but to the left of the window.
    return widget.isVisible() && widget.isEnabled() && widget.window() == window &&
           widget.mapTo(window, widget.rect().center()).x() >= 0;
}

} // namespace tidepool
