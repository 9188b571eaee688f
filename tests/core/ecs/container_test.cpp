#include "core/ecs/values/comparison.h"
#include "core/ecs/values/grid.h"
#include "core/ecs/values/map.h"
#include "tests/core/ecs/random_steps.h"
#include "tests/core/ecs/samples.h"
#include "tests/support/test.h"

#include <algorithm>
#include <limits>
#include <tuple>

namespace tidepool {
namespace {

const char* listFailure(std::span<const RandomStep> steps)
{
    TypeTable types;
    const Type& type = types.listOf(textType);
    std::array lists{Value::zero(type), Value::zero(type)};
    std::array<std::vector<std::string>, 2> models;
    for (const auto [operation, which, place, number] : steps) {
        ListWriter list(type, lists[which % 2].bytes());
        std::vector<std::string>& model = models[which % 2];
        const int count = list.count();
        const int index = place % (count + 4) - 2;
        const auto position = model.begin() + std::clamp(index, 0, count);
        if (operation < 100) {
            list.insert(index, bytesOf(Text(std::to_string(number))));
            model.insert(position, std::to_string(number));
        } else if (operation < 150 && count > 0) {
            list.insert(index, ListReader(lists[which % 2].view())[number % count].bytes);
            model.insert(position, std::string(model[number % count]));
        } else if (operation < 200) {
            list.removeAt(index);
            if (index >= 0 && index < count)
                model.erase(position);
        } else if (operation < 220) {
            list.resize(index);
            model.resize(std::max(index, 0));
        } else {
            lists[which % 2] = lists[1 - which % 2];
            model = models[1 - which % 2];
        }
        for (std::size_t each = 0; each < lists.size(); ++each) {
            const ListReader reader(lists[each].view());
            std::vector<std::string> items(reader.count());
            for (int item = 0; item < reader.count(); ++item)
                items[item] = viewOfText(reader[item].bytes);
            if (items != models[each])
                return "a list differs from its model";
        }
    }
    return nullptr;
}

/// Changes a map under a running cursor, while copies of it come and go.
const char* mapFailure(std::span<const RandomStep> steps)
{
    struct Entry {
        std::string key;
        int value = 0;
        bool isVisited = false;
    };
    TypeTable types;
    const Type& type = types.mapOf(textType, intType);
    Value map = Value::zero(type);
    Value copy = map;
    QString copyAsItWas = shown(copy);
    std::vector<Entry> model;
    std::int64_t cursor = 0;

    for (const auto [operation, name, number, unused] : steps) {
        const Text key(std::to_string(name % 40));
        const auto known = std::ranges::find(model, key.view(), &Entry::key);
        MapWriter writer(type, map.bytes());
        if (MapReader(map.view()).find(bytesOf(key)).has_value() != (known != model.end()))
            return "a key is wrongly found or missed";
        if (operation < 90) {
            assignValue(intType, writer.claim(bytesOf(key)), bytesOf(int{number}));
            (known != model.end() ? *known : model.emplace_back(Entry{std::string(key.view())})).value =
                number;
        } else if (operation < 200) {
            if (writer.remove(bytesOf(key)))
                model.erase(known);
        } else if (operation < 240) {
            const auto expected = std::ranges::find(model, false, &Entry::isVisited);
            const std::optional<MapEntry> entry = MapReader(map.view()).next(cursor);
            if (expected == model.end() ? entry.has_value()
                                        : !entry || viewOfText(entry->key.bytes) != expected->key)
                return "the cursor gave the wrong entry";
            if (entry)
                expected->isVisited = true;
        } else if (operation < 254) {
            copy = map;
            copyAsItWas = shown(copy);
        } else {
            writer.clear();
            model.clear();
        }
        const auto isSame = [](const MapEntry& entry, const Entry& expected) {
            return viewOfText(entry.key.bytes) == expected.key && entry.value.as<int>() == expected.value;
        };
        if (!std::ranges::equal(MapReader(map.view()).entries(), model, isSame) || shown(copy) != copyAsItWas)
            return "the map differs from its model, or its copy changed";
    }
    return nullptr;
}

void setCell(Value& grid, GridPoint position, int number)
{
    if (std::byte* cell = GridWriter(*grid.type(), grid.bytes()).claim(position))
        std::memcpy(cell, &number, sizeof number);
}

int cellAt(const Value& grid, GridPoint position)
{
    const std::byte* cell = GridReader(grid.view()).find(position);
    return cell ? ValueView{&intType, cell}.as<int>() : 0;
}

std::vector<GridPoint> positionsOf(const Value& grid)
{
    std::vector<GridPoint> positions;
    std::int64_t cursor = 0;
    while (const std::optional<GridPoint> position = GridReader(grid.view()).next(cursor))
        positions.push_back(*position);
    return positions;
}

bool isRowByRow(const std::vector<GridPoint>& positions)
{
    return std::ranges::adjacent_find(positions, [](const GridPoint& left, const GridPoint& right) {
               return std::tie(left[2], left[1], left[0]) >= std::tie(right[2], right[1], right[0]);
           }) == positions.end();
}

} // namespace

class ContainerTest : public QObject {
    Q_OBJECT

private slots:
    void listsActAsVectors() { QVERIFY(holdsForRandomSteps(listFailure)); }
    void mapsKeepTheirOrderUnderACursor() { QVERIFY(holdsForRandomSteps(mapFailure)); }

    void containersLetGoOfTheirItems()
    {
        TypeTable types;
        const Text word("word");
        {
            const Type& type = types.mapOf(textType, types.listOf(textType));
            Value map = Value::zero(type);
            ListWriter(*type.element, MapWriter(type, map.bytes()).claim(bytesOf(word))).add(bytesOf(word));
            QCOMPARE(ownersOf(word), 3);
            const Value copy = map;
            QVERIFY(MapWriter(type, map.bytes()).remove(bytesOf(word)));
            QCOMPARE(ownersOf(word), 3);
        }
        QCOMPARE(ownersOf(word), 1);
    }

    void reorderingLeavesCopiesAlone()
    {
        TypeTable types;
        const Value original = listOf(types.listOf(intType), {10, 20, 30});
        Value sorted = original;
        ListWriter(*sorted.type(), sorted.bytes()).reorder(std::array{2, 0, 1});
        QCOMPARE(shown(sorted), "[30, 10, 20]");
        QCOMPARE(shown(original), "[10, 20, 30]");
    }

    void aListRefusesToPassTheLimit()
    {
        TypeTable types;
        Value list = listOf(types.listOf(intType), {1});
        QVERIFY(!ListWriter(*list.type(), list.bytes()).resize(containerByteLimit / sizeof(int) + 1));
        QCOMPARE(shown(list), "[1]");
    }

    void aSetSaysWhetherAKeyIsNew()
    {
        TypeTable types;
        Value set = Value::zero(types.setOf(intType));
        MapWriter writer(*set.type(), set.bytes());
        QCOMPARE(writer.add(bytesOf(5)), MapWriter::Insertion::Added);
        QCOMPARE(writer.add(bytesOf(4)), MapWriter::Insertion::Added);
        QCOMPARE(writer.add(bytesOf(5)), MapWriter::Insertion::AlreadyThere);
        QCOMPARE(shown(set), "{5, 4}");
    }

    void aBoundedGridVisitsEveryCell()
    {
        TypeTable types;
        Value grid = Value::zero(types.gridOf(intType, 2));
        GridWriter(*grid.type(), grid.bytes()).reset({70, 3});
        setCell(grid, {69, 2}, 7);
        setCell(grid, {70, 2}, 8);
        setCell(grid, {-1, 0}, 9);
        QCOMPARE(cellAt(grid, {69, 2}), 7);
        QCOMPARE(cellAt(grid, {70, 2}), 0);
        QCOMPARE(cellAt(grid, {-1, 0}), 0);
        QCOMPARE(positionsOf(grid).size(), 210);
        QVERIFY(isRowByRow(positionsOf(grid)));

        const Value copy = grid;
        setCell(grid, {69, 2}, 1);
        GridWriter(*grid.type(), grid.bytes()).clear();
        QCOMPARE(cellAt(grid, {69, 2}), 0);
        QCOMPARE(cellAt(copy, {69, 2}), 7);
        QCOMPARE(shown(grid), "Grid2(70, 3)");
    }

    void anOpenGridVisitsItsChunksRowByRow()
    {
        TypeTable types;
        constexpr int highest = std::numeric_limits<int>::max();
        Value grid = Value::zero(types.gridOf(intType, 3));
        const std::vector<GridPoint> written{
            {100, 0, 0}, {-1, 0, 0}, {5, 40, 3}, {0, -9, 20}, {highest, highest, highest}};
        for (const GridPoint& position : written)
            setCell(grid, position, 1);

        const std::vector<GridPoint> positions = positionsOf(grid);
        QCOMPARE(positions.size(), written.size() * 16 * 16 * 16);
        QVERIFY(isRowByRow(positions));
        QCOMPARE(
            std::ranges::count_if(positions, [&](GridPoint position) { return cellAt(grid, position) == 1; }),
            5);
    }

    void aHalfOpenGridStaysWithinItsBoundedAxis()
    {
        TypeTable types;
        Value grid = Value::zero(types.gridOf(intType, 2));
        GridWriter(*grid.type(), grid.bytes()).reset({3, 0});
        setCell(grid, {2, -1}, 1);
        QCOMPARE(positionsOf(grid).size(), 3 * 64);
        QCOMPARE(positionsOf(grid).front(), (GridPoint{0, -64}));
    }

    void writingZeroUsesNoChunk()
    {
        TypeTable types;
        Value grid = Value::zero(types.gridOf(intType, 2));
        setCell(grid, {0, 0}, 0);
        setCell(grid, {500, 0}, 0);
        QVERIFY(positionsOf(grid).empty());
        QVERIFY(areIdentical(grid.view(), Value::zero(*grid.type()).view()));

        setCell(grid, {0, 0}, 1);
        setCell(grid, {0, 0}, 0);
        QCOMPARE(positionsOf(grid).size(), 64 * 64);
    }
};

TIDEPOOL_TEST(ContainerTest)

} // namespace tidepool

#include "container_test.moc"
