#include "core/runtime/search/field_table.h"
#include "core/runtime/world/running_world.h"
#include "tests/core/runtime/logged_game.h"
#include "tests/support/test.h"

#include <algorithm>
#include <random>

namespace tidepool {
namespace {

const std::string searchedReef = R"(
enum Mood { Calm, Hungry }
struct Item { float weight; }
component Health { float value; int most = 30; }
component Body { float2 position; float2 home; }
component Fish { Mood mood; bool isTame; string name; char mark; Entity rival; int? prize; long serial; }
component Bag { List<Item> items; int[2] slots; Map<string, int> keys; }
[Sparse] component Poisoned { int ticks = 5; }
component Rock { }
singleton Score { int value = 12; }
prefab Den { entity Boss { Rock; } entity Guard { Fish { rival = Boss }; } }
event(Spawned) Stock(with Main)
{
    var ann = Spawn(Health { value = 0.1 }, Body { position = float2(4, 0) }, Poisoned,
        Fish { mood = Mood.Hungry, name = "Ann Lee", mark = 'a', prize = 7, serial = 9007199254740993 });
    Spawn(Health { value = 15, most = 10 }, Body, Fish { isTame = true, name = "Bob", rival = ann },
        Bag { items = [Item { weight = 1 }, Item { weight = 3 }], slots = [0, 8] });
    Spawn(Health { value = 25 }, Bag, Poisoned { ticks = 2 });
    Spawn(Health { value = Math.Sqrt(-1.0) });
    Spawn(Den);
}
system Heal(mut Health health) { health.value += 10; }
)";

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

    /// The slots of what it finds, or its error.
    QString found(const QString& query)
    {
        const Search search(m_game->program(), query.toStdString());
        if (search.error())
            return QString::fromStdString(search.error()->describe());
        std::vector<Entity> entities = search.find(m_game->worlds(), code::WorldKind::Match);
        std::ranges::sort(entities);
        QStringList numbers;
        for (const EntityList::Row& row : m_game->entities()->match) {
            const bool isFound = std::ranges::binary_search(entities, row.entity);
            if (isFound != search.holdsFor(m_game->worlds(), EntityRef{code::WorldKind::Match, row.entity}))
                return "holdsFor disagrees";
            if (isFound)
                numbers << QString::number(row.entity.slot());
        }
        return numbers.join(' ');
    }

    LoggedGame m_game{searchedReef, {.optimize = Optimize::No, .keepsProvenance = true}};

private slots:
    void queriesFindWhatTheySay()
    {
        const std::pair<const char*, const char*> cases[] = {
            {"", "0 1 2 3 4 5 6 7"},
            {"Health.value < 20 with Poisoned", "1"},
            {"health.VALUE<20 without Poisoned", "2"},
            {"with Health, Bag", "2 3"},
            {"with Health without Bag, Body", "4"},
            {"Health.value == 0.1", "1"},
            {"Health.value != 15", "1 3 4"},
            {"20 <= Health.value", "3"},
            {"not Health.value > -1", "0 4 5 6 7"},
            {"Health.value > Health.most", "2"},
            {"Health.value > Score.value", "2 3"},
            {"Health.most < 10.5", "2"},
            {"Poisoned.ticks < 3", "3"},
            {"Body.position.x > 3", "1"},
            {"Body.position == Body.home", "2"},
            {"Body.position != Body.home", "1"},
            {"Fish.isTame", "2"},
            {"Fish.isTame = false", "1 7"},
            {"Fish.mood == Hungry", "1"},
            {"Fish.mood != Mood.Hungry", "2 7"},
            {"Fish.name == 'Bob'", "2"},
            {"Fish.name contains 'n l'", "1"},
            {"Fish.name.Length == 3", "2"},
            {"Fish.mark == 'a'", "1"},
            {"Fish.rival == 1:1", "2"},
            {"Fish.rival == null", "1"},
            {"Fish.rival == Boss", "7"},
            {"Fish.prize < 9", "1"},
            {"Fish.prize == null", "2 7"},
            {"Fish.serial > 9007199254740992", "1"},
            {"Bag.items.Count == 0", "3"},
            {"Bag.items[1].weight >= 0", "2"},
            {"Bag.slots[1] == 8 && Bag.keys.count == 0", "2"},
            {"rock or bag with Poisoned", "3 6"},
            {"(rock || bag) and !(with Poisoned)", "2 6"},
            {"gua fish", "7"},
            {"pois", "1 3"},
            {"3:", "3"},
            {"or", ""},
        };
        const std::uint64_t before = m_game->hash();
        for (const auto& [query, numbers] : cases)
            QCOMPARE(query + (": " + found(query)), query + QString(": ") + numbers);
        QCOMPARE(m_game->hash(), before);
    }

    void mistakesNameTheirCauseAndColumn()
    {
        const std::pair<const char*, const char*> cases[] = {
            {"Helth.value < 2", "1: There is no component or singleton 'Helth'. Did you mean 'Health'?"},
            {"Health.vlaue < 2", "8: 'Health' has no field 'vlaue'. Did you mean 'value'?"},
            {"Health.", "8: A field of 'Health' should follow the dot. Choose from value, most."},
            {"é with Poisond", "8: There is no component 'Poisond'. Did you mean 'Poisoned'?"},
            {"most > 2", "1: A field needs its component before it. Did you mean 'Health.most'?"},
            {"Health.value", "13: Expected a comparison, such as == or <, after 'Health.value'."},
            {"Health.value <", "15: Expected a value after '<'."},
            {"Health.value < low", "16: 'Health.value' is of type float, so compare it with a number."},
            {"Health.value < 2 + 1", "18: A query does no arithmetic."},
            {"Fish.mood == Hungri", "14: There is no Mood named 'Hungri'. Did you mean 'Hungry'?"},
            {"Fish.name == 'Bob", "14: This text has no closing quote."},
            {"Fish.isTame < true", "13: 'Fish.isTame' is of type bool, which has no order. Use == or !=."},
            {"Fish.name == Health.most", "14: 'Fish.name' is of type string, and 'Health.most' of type int."},
            {"Body.position > 3", "15: Compare a part of 'Body.position', such as 'Body.position.x'."},
            {"Bag.items == 3", "11: Compare a part of 'Bag.items', such as 'Bag.items.Count'."},
            {"Bag.items[-1] == 3", "10: An index is a whole number in brackets, such as [0]."},
            {"fish (rock", "6: This '(' is never closed."},
            {"fish)", "5: This ')' closes nothing."},
            {"1 < 2", "1: A comparison starts with a field, as in Health.value < 20."},
        };
        for (const auto& [query, error] : cases)
            QCOMPARE(found(query), QString("Column ") + error);
        QCOMPARE(found(QString(100'000, '(')), "Column 66: This is nested more than 64 deep.");
    }

    void anyTextGivesAnAnswerOrAnError()
    {
        const QStringList pieces =
            QString("Health|Fish|Bag|Rock|Score|Body|.value|.prize|.items|.position|.name|"
                    ".keys|.Count|.|[0]|[|(|)| == | < | contains | with | or |!|,|'| |1|null")
                .split('|');
        std::mt19937 random(1);
        for (int round = 0; round < 3000; ++round) {
            QString query;
            for (auto length = 1 + random() % 6; length > 0; --length)
                query += pieces[static_cast<int>(random() % pieces.size())];
            const Search search(m_game->program(), query.toStdString());
            const bool holds = search.holds(m_game->worlds());
            QVERIFY2(!search.error() || (!holds && search.error()->column <= query.size() + 1),
                     qPrintable(query));
        }
    }

    void singletonsAloneFindNoEntities()
    {
        const Search high(m_game->program(), "Score.value > 10");
        QVERIFY(high.holds(m_game->worlds()));
        QVERIFY(high.find(m_game->worlds(), code::WorldKind::Match).empty());
        QVERIFY(high.holdsFor(m_game->worlds(), m_game.singleton("Score")));
        QVERIFY(!high.holdsFor(m_game->worlds(), m_game.singleton("Time")));
        QVERIFY(!Search(m_game->program(), "Score.value > 12").holds(m_game->worlds()));
    }

    void aTableIsACopyThatSorts()
    {
        const Search search(m_game->program(), "with Health");
        const FieldTable table(search, m_game->worlds(), search.components());
        m_game->tick();
        const auto column = [&](std::string_view name, bool isDescending = false) {
            const std::size_t index =
                std::ranges::find(table.columns(), name, &FieldTable::Column::name) - table.columns().begin();
            std::vector<std::uint32_t> rows = table.rowsById();
            table.sort(rows, index, isDescending);
            QStringList texts;
            for (const std::uint32_t row : rows)
                texts << QString::fromStdString(table.text(row, index));
            return texts.join('|');
        };
        QCOMPARE(table.columns().front().name, "Health.value");
        QCOMPARE(column("Health.value"), "0.1|15|25|NaN");
        QCOMPARE(column("Health.value", true), "25|15|0.1|NaN");
        QCOMPARE(column("Fish.name", true), "Bob|Ann Lee||");
        QCOMPARE(column("Fish.rival"), "none|1:1||");
        QCOMPARE(column("Fish.prize"), "7|||");
        QCOMPARE(column("Poisoned.ticks"), "2|5||");
        QCOMPARE(column("Bag.items.Count"), "0|2||");
    }
};

TIDEPOOL_TEST(SearchTest)

} // namespace tidepool

#include "search_test.moc"
