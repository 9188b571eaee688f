#include "core/ecs/values/handles.h"
#include "tests/core/ecs/samples.h"
#include "tests/support/test.h"

#include <limits>

namespace tidepool {
namespace {

template <class T>
QString printedAs(TypeKind kind, T value, NumberFormat format = {})
{
    return shown(Value::of(builtin::type(kind), value), format);
}

QString printedFloat(float value, NumberFormat format = {})
{
    return printedAs(TypeKind::Float, value, format);
}

} // namespace

class PrintingTest : public QObject {
    Q_OBJECT

private slots:
    void floatsTakeTheFewestDigits()
    {
        QCOMPARE(printedFloat(0.1F), "0.1");
        QCOMPARE(printedFloat(-12.5F), "-12.5");
        QCOMPARE(printedFloat(300), "300");
        QCOMPARE(printedFloat(-0.0F), "0");
        QCOMPARE(printedAs(TypeKind::Double, 0.1 + 0.2), "0.30000000000000004");
        QCOMPARE(printedFloat(std::numeric_limits<float>::quiet_NaN()), "NaN");
        QCOMPARE(printedFloat(-std::numeric_limits<float>::infinity(), {'F', 2}), "-Infinity");
    }

    void extremeFloatsAreScientific()
    {
        QCOMPARE(printedFloat(1e20F), "100000000000000000000");
        QCOMPARE(printedFloat(1e21F), "1E+21");
        QCOMPARE(printedFloat(-2.5e22F), "-2.5E+22");
        QCOMPARE(printedFloat(1.5e-6F), "0.0000015");
        QCOMPARE(printedFloat(1e-7F), "1E-7");
    }

    void decimalsRoundTheExactValueAwayFromZero()
    {
        QCOMPARE(printedFloat(2.5F, {'F', 0}), "3");
        QCOMPARE(printedFloat(-0.125F, {'F', 2}), "-0.13");
        QCOMPARE(printedFloat(1.005F, {'F', 2}), "1.00"); // Just below the half, in binary.
        QCOMPARE(printedFloat(99.96F, {'F', 1}), "100.0");
        QCOMPARE(printedFloat(-0.004F, {'F', 2}), "0.00");
        QCOMPARE(printedFloat(0.1F, {'F', 9}), "0.100000001");
        QCOMPARE(printedAs(TypeKind::Double, 5e-324, {'F', 3}), "0.000");
        QCOMPARE(printedAs(TypeKind::Double, std::numeric_limits<double>::max(), {'F', 17}).size(), 309 + 18);
    }

    void integersTakeFormats()
    {
        QCOMPARE(printedAs(TypeKind::Int, -5, {'D', 3}), "-005");
        QCOMPARE(printedAs(TypeKind::Int, 1234, {'D', 2}), "1234");
        QCOMPARE(printedAs(TypeKind::Int, 4, {'F', 1}), "4.0");
        QCOMPARE(printedAs(TypeKind::Int, 255, {'x', 4}), "00ff");
        QCOMPARE(printedAs(TypeKind::Int, -1, {'X', 0}), "FFFFFFFF");
        QCOMPARE(printedAs(TypeKind::Long, std::int64_t{-2}, {'X', 0}), "FFFFFFFFFFFFFFFE");
        QCOMPARE(printedAs(TypeKind::Long, std::numeric_limits<std::int64_t>::min()), "-9223372036854775808");
        QCOMPARE(printedAs(TypeKind::Byte, std::uint8_t{200}), "200");
    }

    void builtInRecordsHaveTheirOwnForms()
    {
        const float lanes[] = {1, 0.5F, 3, 4};
        QCOMPARE(shown(Value::of(builtin::vector(TypeKind::Float, 2), lanes), {'F', 1}), "(1.0, 0.5)");
        QCOMPARE(shown(Value::of(builtin::quaternion(), lanes)), "(1, 0.5, 3, 4)");
        QCOMPARE(shown(Value::of(builtin::type(TypeKind::Color), lanes)), "RGBA(1, 0.5, 3, 4)");
        QCOMPARE(shown(Value::of(builtin::type(TypeKind::Rect), lanes)), "(x:1, y:0.5, width:3, height:4)");
    }

    void handlesShowWhatTheyName()
    {
        QCOMPARE(printedAs(TypeKind::Entity, Entity::of(3, 1)), "Entity(3:1)");
        QCOMPARE(printedAs(TypeKind::Entity, temporaryEntity(0)), "Entity(new)");
        QCOMPARE(printedAs(TypeKind::LocalEntity, Entity{}), "LocalEntity(none)");
        QCOMPARE(printedAs(TypeKind::Player, 1), "PlayerID(0)");
        QCOMPARE(printedAs(TypeKind::Player, 0), "PlayerID(none)");
    }

    void enumsShowAMemberOrElseTheNumber()
    {
        TypeTable types;
        Type& size = types.declare(TypeKind::Enum, "Size");
        size.size = 1;
        size.enumerators = {{"Huge", 200}};
        TypeTable::layOut(size);
        QCOMPARE(shown(Value::of(size, std::uint8_t{200})), "Huge");
        QCOMPARE(shown(Value::of(size, std::uint8_t{201})), "201");
    }

    void textIsQuotedOnlyInsideSomething()
    {
        TypeTable types;
        QCOMPARE(printedAs(TypeKind::Char, U'é'), QString("é"));
        QCOMPARE(printedAs(TypeKind::Char, U'\0'), "");
        QCOMPARE(shown(Value::of(textType, Text("a\"b"))), "a\"b");
        QCOMPARE(shown(listOf(types.listOf(textType), {Text("a\"b")})), "[\"a\"b\"]");
        QCOMPARE(shown(listOf(types.listOf(builtin::type(TypeKind::Char)), {U'a', U'b'})), "['a', 'b']");
    }

    void structsNameTheirSharedFields()
    {
        TypeTable types;
        QCOMPARE(shown(Value::zero(declareStruct(types, "Farm.Tag"))), "Tag { }");
        const Type& tank = declareStruct(types, "Tank",
                                         {{.name = "glow", .type = &floatType, .attributes = {.local = true}},
                                          {"fuel", &types.optionalOf(intType)},
                                          {"crew", &types.setOf(intType)}});
        QCOMPARE(shown(Value::zero(tank)), "Tank { fuel = null, crew = {} }");
    }

    void printingStopsAtTheTextLimit()
    {
        TypeTable types;
        const Text quarter(std::string(textByteLimit / 4, 'x'));
        const Value list =
            listOf(types.listOf(textType), {quarter, quarter, quarter, quarter, quarter, quarter});
        std::string text;
        QVERIFY(!appendValue(text, list.view()));
        QVERIFY(text.size() < textByteLimit + 100);
    }
};

TIDEPOOL_TEST(PrintingTest)

} // namespace tidepool

#include "printing_test.moc"
