#include "core/base/hasher.h"
#include "core/ecs/values/comparison.h"
#include "core/ecs/values/grid.h"
#include "core/ecs/values/handles.h"
#include "core/ecs/values/map.h"
#include "tests/core/ecs/samples.h"
#include "tests/support/test.h"

#include <bit>

namespace tidepool {
namespace {

std::uint64_t digestOf(const Value& value)
{
    Hasher hasher;
    hashValue(hasher, value.view());
    return hasher.digest();
}

/// `struct Node { Entity entity; List<Node> children; }`
const Type& declareNode(TypeTable& types)
{
    Type& node = types.declare(TypeKind::Struct, "Node");
    node.fields = {{"entity", &entityType}, {"children", &types.listOf(node)}};
    TypeTable::layOut(node);
    return node;
}

/// A node around `innermost`, `depth` times over, with `copies` of the inner node at each level.
Value nested(const Type& node, Entity innermost, int depth, int copies)
{
    Value inner = Value::zero(node);
    inner.setField(0, Value::of(entityType, innermost).view());
    const Field& children = node.fields[1];
    for (int level = 0; level < depth; ++level) {
        Value outer = Value::zero(node);
        for (int copy = 0; copy < copies; ++copy)
            ListWriter(*children.type, outer.bytes() + children.offset).add(inner.bytes());
        inner = std::move(outer);
    }
    return inner;
}

Entity realFor(Entity temporary)
{
    return Entity::of(temporary.slot() + 10, 1);
}

} // namespace

class ValueTest : public QObject {
    Q_OBJECT

private slots:
    void structsAreLaidOutAsInC()
    {
        struct Mixed {
            bool flag;
            Text name;
            float lanes[3];
        };
        TypeTable types;
        const Type& mixed = declareStruct(types, "Mixed",
                                          {{"flag", &builtin::type(TypeKind::Bool)},
                                           {"name", &textType},
                                           {"lanes", &builtin::vector(TypeKind::Float, 3)}});
        QCOMPARE(mixed.size, sizeof(Mixed));
        QCOMPARE(mixed.fields[2].offset, offsetof(Mixed, lanes));
        QCOMPARE(mixed.leaves.size(), 5);
        QCOMPARE(mixed.leaves[4].offset, offsetof(Mixed, lanes) + 8);
        QVERIFY(!mixed.isPlain);
    }

    void attributesDecideHowLeavesBlend()
    {
        TypeTable types;
        const Type& type =
            declareStruct(types, "Pose",
                          {{"plain", &floatType},
                           {"whole", &intType},
                           {.name = "angle", .type = &floatType, .attributes = {.rotation = true}},
                           {.name = "jumps", .type = &floatType, .attributes = {.snap = true}},
                           {"facing", &builtin::quaternion()}});
        const std::vector expected{Blending::Linear, Blending::None, Blending::Angle, Blending::None,
                                   Blending::Quaternion};
        for (std::size_t leaf = 0; leaf < expected.size(); ++leaf)
            QCOMPARE(type.leaves[leaf].blending, expected[leaf]);
    }

    void madeTypesExistOnceUnderTheirWrittenNames()
    {
        TypeTable types;
        QCOMPARE(&types.listOf(intType), &types.listOf(intType));
        QVERIFY(&types.arrayOf(intType, 2) != &types.arrayOf(intType, 3));
        QCOMPARE(types.arrayOf(types.arrayOf(intType, 5), 2).name, "int[2][5]");
        QCOMPARE(types.mapOf(textType, types.gridOf(builtin::type(TypeKind::Color), 3)).name,
                 "Map<string, Grid3<Color>>");
        QCOMPARE(builtin::matrix(3).name, "float3x3");
    }

    void defaultsReachIntoStructsAndArrays()
    {
        TypeTable types;
        Type& pet = declareStruct(types, "Pet", {{"age", &intType}, {"name", &textType}});
        pet.fields[1].writtenDefault = Value::of(textType, Text("Rex"));
        const Type& pen = declareStruct(types, "Pen", {{"pets", &types.arrayOf(pet, 2)}});
        QCOMPARE(shown(Value::defaultOf(pen)),
                 R"(Pen { pets = [Pet { age = 0, name = "Rex" }, Pet { age = 0, name = "Rex" }] })");
        QCOMPARE(shown(Value::zero(pet)), R"(Pet { age = 0, name = "" })");
    }

    void aValueCanBeAssignedAPartOfItself()
    {
        TypeTable types;
        const Type& node = declareNode(types);
        Value value = nested(node, Entity::of(1, 1), 2, 1);
        assignValue(node, value.bytes(), ListReader(value.view().field(1))[0].bytes);
        QVERIFY(areIdentical(value.view(), nested(node, Entity::of(1, 1), 1, 1).view()));
    }

    void nansAreOneStateAndZerosAreTwo()
    {
        const Value nan = Value::of(floatType, std::bit_cast<float>(0x7FC00000U));
        const Value otherNan = Value::of(floatType, std::bit_cast<float>(0xFFC00123U));
        QVERIFY(areIdentical(nan.view(), otherNan.view()));
        QCOMPARE(digestOf(nan), digestOf(otherNan));

        const Value zero = Value::of(floatType, 0.0F);
        const Value minusZero = Value::of(floatType, -0.0F);
        QVERIFY(!areIdentical(zero.view(), minusZero.view()));
        QVERIFY(digestOf(zero) != digestOf(minusZero));
    }

    void anEmptiedListIsIdenticalToANewOne()
    {
        TypeTable types;
        const Type& type = types.listOf(intType);
        Value emptied = listOf(type, {1});
        QVERIFY(digestOf(emptied) != digestOf(listOf(type, {2})));
        QVERIFY(!areIdentical(emptied.view(), listOf(type, {2}).view()));
        ListWriter(type, emptied.bytes()).clear();
        QVERIFY(areIdentical(emptied.view(), Value::zero(type).view()));
        QCOMPARE(digestOf(emptied), digestOf(Value::zero(type)));
    }

    void aHashDoesNotDependOnHowItsBytesArrive()
    {
        const std::string bytes(5000, 'x');
        Hasher whole;
        whole.addBytes(bytes.data(), bytes.size());
        Hasher pieces;
        for (const char byte : bytes)
            pieces.add(byte);
        QCOMPARE(pieces.digest(), whole.digest());
        pieces.add('x');
        QVERIFY(pieces.digest() != whole.digest());
    }

    void deepNestingOverflowsNoStack()
    {
        TypeTable types;
        const Type& node = declareNode(types);
        Value deep = nested(node, temporaryEntity(0), 100'000, 1);
        patchTemporaries(node, deep.bytes(), realFor);
        const Value expected = nested(node, Entity::of(10, 1), 100'000, 1);
        QVERIFY(areIdentical(deep.view(), expected.view()));
        QCOMPARE(digestOf(deep), digestOf(expected));
        QVERIFY(shown(deep).contains("Entity(10:1)"));
    }

    void sharedPartsAreWalkedOnce()
    {
        TypeTable types;
        const Type& node = declareNode(types);
        Value doubling = nested(node, temporaryEntity(0), 100, 2);
        patchTemporaries(node, doubling.bytes(), realFor);
        const Value expected = nested(node, Entity::of(10, 1), 100, 2);
        QVERIFY(areIdentical(doubling.view(), expected.view()));
        QCOMPARE(digestOf(doubling), digestOf(expected));
    }

    void patchedMapKeysCanBeFound()
    {
        TypeTable types;
        const Type& type = types.mapOf(entityType, intType);
        Value map = Value::zero(type);
        MapWriter(type, map.bytes()).add(bytesOf(temporaryEntity(3)));
        MapWriter(type, map.bytes()).add(bytesOf(Entity::of(1, 1)));
        const Value before = map;

        patchTemporaries(type, map.bytes(), realFor);
        QCOMPARE(shown(map), "{Entity(13:1): 0, Entity(1:1): 0}");
        QVERIFY(MapReader(map.view()).find(bytesOf(Entity::of(13, 1))));
        QCOMPARE(shown(before), "{Entity(new): 0, Entity(1:1): 0}");
    }

    void patchingAGridLeavesItsCopiesAlone()
    {
        TypeTable types;
        const Type& type = types.gridOf(entityType, 2);
        Value grid = Value::zero(type);
        assignValue(entityType, GridWriter(type, grid.bytes()).claim({1, 2}), bytesOf(temporaryEntity(0)));
        const Value before = grid;

        patchTemporaries(type, grid.bytes(), realFor);
        const auto cellOf = [](const Value& value) {
            return ValueView{&entityType, GridReader(value.view()).find({1, 2})}.as<Entity>();
        };
        QCOMPARE(cellOf(grid), Entity::of(10, 1));
        QCOMPARE(cellOf(before), temporaryEntity(0));
    }

    void handlesAreFoundAtAnyDepth()
    {
        TypeTable types;
        const Type& node = declareNode(types);
        QVERIFY(canHoldEntities(types.setOf(entityType)));
        QVERIFY(canHoldEntities(types.listOf(node)));
        QVERIFY(!canHoldEntities(types.mapOf(textType, types.listOf(intType))));

        std::vector<Entity> found;
        visitEntities(nested(node, Entity::of(7, 1), 2, 1).view(),
                      [&](Entity entity) { found.push_back(entity); });
        QCOMPARE(found.size(), 3);
        QCOMPARE(std::ranges::count(found, Entity::of(7, 1)), 1);
    }
};

TIDEPOOL_TEST(ValueTest)

} // namespace tidepool

#include "value_test.moc"
