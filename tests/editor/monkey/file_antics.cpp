#include "editor/code/source_view.h"
#include "tests/editor/monkey/hands.h"

#include <QAbstractButton>
#include <QSignalSpy>

namespace tidepool {
namespace {

/// One that compiles at the end of the game's code, whatever was added before.
QString anyDeclaration(Monkey& monkey)
{
    return QString(
               monkey.dice().oneOf({"component Kelp%1 { int age; }", "singleton Swell%1 { float height; }",
                                    "system Drift%1(mut Gull gull) { gull.position.y += 0.01; }",
                                    "system Doubt%1(Time time) { Debug.Assert(time.tick != 9); }",
                                    "system Say%1(Gull gull) { if (gull.age == 2) Debug.Log(\"<i>\"); }"}))
        .arg(monkey.turns());
}

/// Null if it shows no file that can be edited.
SourceView* enterCode(Monkey& monkey)
{
    auto* view = monkey.find<SourceView>();
    monkey.focusOn(view);
    return view->buffer().isEditable() && view->hasFocus() ? view : nullptr;
}

bool typeGoodCode(Monkey& monkey)
{
    SourceView* view = enterCode(monkey);
    if (!view)
        return false;
    const Monkey::Texts before = monkey.texts();
    const QString code = view->buffer().path().extension() == ".tide" ? anyDeclaration(monkey) : "// Note";
    monkey.note(code);
    press(view, Qt::Key_End, Qt::ControlModifier);
    press(view, Qt::Key_Return);
    view->insertPlainText(code);
    const bool hasTyped = monkey.texts() != before;
    if (monkey.dice().oneIn(2))
        press(view, Qt::Key_S, Qt::ControlModifier);
    return hasTyped;
}

/// It is mostly taken back, since little else can be done while the code is broken.
bool typeAnywhere(Monkey& monkey)
{
    SourceView* view = enterCode(monkey);
    if (!view)
        return false;
    Dice& dice = monkey.dice();
    const Monkey::Texts before = monkey.texts();
    monkey.workspace().editing().finishTyping();
    const int steps = monkey.steps();
    view->goTo(dice.below(view->document()->characterCount()));
    const QString typed = dice.oneOf({"{", "}", "\"", "/*", ".", "(", "Bo", "7", " ", "é"});
    const QKeyCombination key = dice.oneOf<QKeyCombination>(
        {Qt::Key_Backspace, Qt::Key_Delete, Qt::Key_Return, Qt::Key_Tab, Qt::Key_F12, Qt::CTRL | Qt::Key_X,
         Qt::CTRL | Qt::Key_V, Qt::CTRL | Qt::Key_Slash, Qt::CTRL | Qt::Key_Space, Qt::ALT | Qt::Key_Up});
    monkey.note(QString("'%1' %2 at %3").arg(typed, QKeySequence(key).toString()).arg(view->position()));
    typeText(view, typed);
    press(view, key.key(), key.keyboardModifiers());
    const bool hasTyped = monkey.texts() != before;
    monkey.workspace().editing().finishTyping();
    if (dice.oneIn(2))
        monkey.rest();
    if (!dice.oneIn(8)) {
        monkey.note("and undo");
        while (monkey.steps() > steps)
            monkey.workspace().editing().undo();
    }
    return hasTyped;
}

bool pressInHistory(Monkey& monkey, Qt::Key key)
{
    const int before = monkey.steps();
    for (int count = monkey.dice().below(3); count >= 0; --count)
        press(monkey.window(), key, Qt::ControlModifier);
    return monkey.steps() != before;
}

bool undoEverything(Monkey& monkey)
{
    monkey.focusOn(monkey.window());
    monkey.rest();
    Editing& editing = monkey.workspace().editing();
    const Monkey::Texts latest = monkey.texts();
    const int steps = monkey.steps();
    for (int step = 0; step < steps; ++step)
        editing.undo();
    Monkey::insist(monkey.texts() == monkey.textsBeforeHistory(), "Undoing everything gives the first bytes");
    if (monkey.dice().oneIn(3)) {
        for (int step = 0; step < steps; ++step)
            editing.redo();
        Monkey::insist(monkey.texts() == latest, "Redoing everything gives the last bytes");
    }
    return steps > 0;
}

bool saveAll(Monkey& monkey)
{
    const Documents& documents = monkey.workspace().documents();
    const bool wasModified = documents.isModified();
    press(monkey.window(), Qt::Key_S, Qt::ControlModifier);
    if (!wasModified || !documents.conflicts().empty())
        return false;
    const Monkey::Texts texts = monkey.texts();
    for (const auto& [file, text] : texts.asKeyValueRange())
        Monkey::insist(monkey.onDisk(file) == text.toUtf8(), "Saving writes " + file + " as it is shown");
    return true;
}

/// As another program would. Returns whether the editor took it in without asking.
bool changeOnDisk(Monkey& monkey, const QString& file, const QString& text)
{
    Documents& documents = monkey.workspace().documents();
    if (monkey.onDisk(file) == text.toUtf8())
        return false;
    const QString before = monkey.texts().value(file);
    const QSignalSpy steps(&documents, &Documents::reloaded);
    const QSignalSpy readings(&documents, &Documents::aboutToMeetDisk);
    monkey.save(text, file);
    monkey.await([&] { return !readings.isEmpty(); }, "A change on disk is noticed");
    const bool isTaken = monkey.texts().value(file) == text && before != text;
    // A file that was never edited has no history.
    if (isTaken && steps.isEmpty())
        monkey.textsBeforeHistory()[file] = text;
    return isTaken;
}

bool editOnDisk(Monkey& monkey)
{
    QString code = Monkey::firstTexts()["game.tide"];
    const auto [old, changed] = monkey.dice().oneOf<std::pair<const char*, const char*>>(
        {{"float speed = 1;", "double speed = 2; int crew;"},
         {"string motto;", ""},
         {"Sloop, Ketch", "Ketch, Yawl"},
         {"[Sparse] component", "component"},
         {"relationship Likes", "[Exclusive] relationship Likes"},
         {"0.002", "0.004"}});
    monkey.note(QString("'%1' to '%2'").arg(old, changed));
    return changeOnDisk(monkey, "game.tide", code.replace(old, changed));
}

bool settleConflict(Monkey& monkey, const QString& answer)
{
    auto* button = monkey.find<QAbstractButton>(answer);
    settleLayouts();
    if (!button->isVisible())
        return false;
    poke(button);
    return monkey.workspace().documents().conflicts().empty();
}

/// As version control would. It gets the monkey out of a game that it has ruined.
bool restoreOnDisk(Monkey& monkey)
{
    const Monkey::Texts first = Monkey::firstTexts();
    for (const auto& [file, text] : first.asKeyValueRange())
        changeOnDisk(monkey, file, text + QString("// %1\n").arg(monkey.turns()));
    return settleConflict(monkey, monkey.dice().oneIn(5) ? "keepEdits" : "takeDiskVersions");
}

bool closeTheGame(Monkey& monkey)
{
    press(monkey.window(), Qt::Key_W, Qt::ControlModifier | Qt::ShiftModifier);
    return true;
}

} // namespace

std::vector<Antic> fileAntics()
{
    return {
        {"type good code", 6, 10, typeGoodCode},
        {"type anywhere", 12, 6, typeAnywhere},
        {"undo", 40, 40, [](Monkey& monkey) { return pressInHistory(monkey, Qt::Key_Z); }},
        {"redo", 30, 30, [](Monkey& monkey) { return pressInHistory(monkey, Qt::Key_Y); }},
        {"undo everything", 6, 0, undoEverything},
        {"save", 12, 12, saveAll},
        {"edit on disk", 4, 8, editOnDisk},
        {"restore on disk", 5, 2, restoreOnDisk},
        {"close the game", 3, 3, closeTheGame},
    };
}

} // namespace tidepool
