#pragma once

#include "core/authoring/assist/assistant.h"
#include "tests/support/test.h"

#include <QStringList>

namespace tidepool::assist {

/// What the code under test can refer to.
inline constexpr auto toys = R"tide(
enum Mood { Calm, Wild }
/// A round thing.
component Ball
{
    /// How far it reaches.
    float size = 1;
    float2 spot;
    Mood mood;
    Entity friend;
    float area { get { return size * size; } }
    bool IsBigger(float than) { return size > than; }
}
singleton Score { int points; }
event Bounced { }
scene Main { }
const int LIMIT = 3;
namespace Farm { component Cart { int load; } int Harvest() { return 1; } }
/// Throws dice.
int Roll(Mood mood, int sides, int times = 1) { return int(mood) + sides * times; }
event(Spawned) Begin(with Main) { Spawn(Ball); }
)tide";

/// One file beside the toys.
inline Sources gameWith(std::string code)
{
    Sources sources;
    const bool isScene = code.starts_with("prefab");
    sources.add(isScene ? "typed.tprefab" : "typed.tide", std::move(code));
    sources.add("toys.tide", toys);
    return sources;
}

/// A game whose first file has the cursor at its `|`.
struct TypedGame {
    explicit TypedGame(const QString& code)
        : offset(static_cast<std::uint32_t>(code.indexOf('|'))),
          assistant(gameWith(QString(code).remove(offset, 1).toStdString()))
    {}

    QString textOf(SourceRange range) const
    {
        return QString::fromStdString(std::string(assistant.compilation().sources->textOf(range)));
    }

    FileId file{};
    std::uint32_t offset;
    Assistant assistant;
};

/// Adds the columns `code` and `names`, and gives what adds a row.
inline auto beginOfferRows()
{
    QTest::addColumn<QString>("code");
    QTest::addColumn<QString>("names");
    return [](const char* name, const QString& code, const char* names) {
        QTest::newRow(name) << code << names;
    };
}

/// A name after '-' must not be offered, and no names at all means that nothing is.
inline void verifyOffered(const TypedGame& game, const QString& names)
{
    QStringList offered;
    for (const Symbol& choice : game.assistant.complete(game.file, game.offset).choices)
        offered << QString::fromStdString(choice.name);
    const QString all = offered.join(' ');
    QCOMPARE(offered.removeDuplicates(), 0);
    QVERIFY2(offered.isEmpty() == names.isEmpty(), qPrintable(all));
    for (const QString& name : names.split(' ', Qt::SkipEmptyParts)) {
        const bool isWanted = !name.startsWith('-');
        QVERIFY2(offered.contains(isWanted ? name : name.mid(1)) == isWanted,
                 qPrintable(name + " in: " + all));
    }
}

/// As the body of a system, with a line after it.
inline QString inSystem(const QString& code)
{
    return "system Play(mut Ball ball)\n{\n    var first = 1;\n    " + code + "\n    ball.size = first;\n}\n";
}

} // namespace tidepool::assist
