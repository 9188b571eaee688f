#include "core/runtime/game.h"
#include "editor/widgets/wording.h"
#include "tests/editor/monkey/hands.h"

#include <QAbstractButton>

namespace tidepool {
namespace {

/// The world on show is valid and, if it is a preview, is what the text says: no edit or Play has left a
/// trace.
bool checkTheWorld(Monkey& monkey)
{
    monkey.rest();
    Workspace& workspace = monkey.workspace();
    const bool isPreview = monkey.status().state == GameState::Previewing && !workspace.project().hasErrors();
    const std::string scene = workspace.scene().name();
    const auto examiner = [&](const Game& game) {
        for (const std::string& problem : game.fault() ? std::vector<std::string>() : game.validate())
            MonkeyLog::fail("The world is damaged: " + toQString(problem));
        if (!isPreview || game.fault())
            return;
        Game fresh(game.sharedProgram(),
                   {.startScene = scene, .executable = {std::shared_ptr<void>(), &game.executable()}});
        fresh.start();
        Monkey::insist(game.dump() == fresh.dump(), "The preview is what the text says");
    };
    std::future<void> done = workspace.game().host().gameThread().examine(examiner);
    if (monkey.await([&] { return done.wait_for(std::chrono::seconds(0)) == std::future_status::ready; },
                     "The game lets itself be examined"))
        done.get();
    return isPreview;
}

bool startPlaying(Monkey& monkey)
{
    press(monkey.window(), monkey.dice().oneOf({Qt::Key_F5, Qt::Key_F5, Qt::Key_F6}));
    if (monkey.state() == PlayState::Stopped)
        monkey.rest();
    return monkey.state() == PlayState::Playing;
}

bool stopPlaying(Monkey& monkey)
{
    press(monkey.window(), Qt::Key_F8);
    if (!Monkey::insist(monkey.state() == PlayState::Stopped, "F8 stops the game") || monkey.dice().oneIn(3))
        return false;
    return checkTheWorld(monkey);
}

bool pauseOrResume(Monkey& monkey)
{
    const PlayState before = monkey.state();
    press(monkey.window(), Qt::Key_F9);
    return monkey.state() != before;
}

/// Returns by how many ticks the game moved, if the monkey waited to see.
int travel(Monkey& monkey, std::initializer_list<QKeyCombination> keys)
{
    const int before = monkey.status().tick;
    const QKeyCombination key = monkey.dice().oneOf(keys);
    monkey.note(QKeySequence(key).toString());
    press(monkey.window(), key.key(), key.keyboardModifiers());
    if (monkey.dice().oneIn(2))
        monkey.rest();
    return monkey.status().tick - before;
}

bool stepOn(Monkey& monkey)
{
    return travel(monkey, {Qt::Key_F10, Qt::Key_F10, Qt::Key_F11, Qt::ALT | Qt::Key_End}) > 0;
}

bool stepBack(Monkey& monkey)
{
    return travel(monkey, {Qt::SHIFT | Qt::Key_F10, Qt::SHIFT | Qt::Key_F11, Qt::ALT | Qt::Key_Home}) < 0;
}

bool startOver(Monkey& monkey)
{
    travel(monkey, {Qt::SHIFT | Qt::Key_F5, Qt::CTRL | Qt::Key_F5, Qt::CTRL | Qt::SHIFT | Qt::Key_F5});
    return monkey.state() == PlayState::Playing;
}

bool keepLiveEdits(Monkey& monkey)
{
    auto* keep = monkey.find<QAbstractButton>("keepChanges");
    if (monkey.state() != PlayState::Stopped) {
        press(monkey.window(), Qt::Key_F8);
        monkey.rest();
    }
    settleLayouts();
    return keep->isVisible() && editsScene(monkey, [keep] { poke(keep); });
}

} // namespace

std::vector<Antic> playAntics()
{
    return {
        {"play", 14, 15, startPlaying},  {"stop", 0, 8, stopPlaying},
        {"pause", 0, 20, pauseOrResume}, {"step", 1, 40, stepOn},
        {"rewind", 0, 30, stepBack},     {"restart or take over", 0, 8, startOver},
        {"keep", 20, 10, keepLiveEdits}, {"check the world", 20, 20, checkTheWorld},
    };
}

} // namespace tidepool
