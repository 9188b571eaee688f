#include "core/ecs/values/printing.h"
#include "tests/core/lang/compiled.h"
#include "tests/support/test.h"

namespace tidepool {

class EvaluatorTest : public QObject {
    Q_OBJECT

private slots:
    void gives_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("printed");
        QTest::newRow("2147483647 + 1") << "int" << "-2147483648";
        QTest::newRow("int4(7, -7, 7, 0x80000000) / int4(0, 2, -2, -1)")
            << "int4" << "(0, -3, -3, -2147483648)";
        QTest::newRow("int3(7, -7, 0x80000000) % int3(0, 2, -1)") << "int3" << "(0, -1, 0)";
        QTest::newRow("0x8000000000000000 / -1") << "long" << "-9223372036854775808";
        QTest::newRow("int2(1 << 33, -8 >> 33)") << "int2" << "(2, -4)";
        QTest::newRow("1L << 65") << "long" << "2";
        QTest::newRow("int4(float4(1e20, -1e20, 0.0 / 0, -2.9))")
            << "int4" << "(2147483647, -2147483648, 0, -2)";
        QTest::newRow("long(1e30)") << "long" << "9223372036854775807";
        QTest::newRow("int(0x100000005)") << "int" << "5";
        QTest::newRow("float(16777217)") << "float" << "16777216";
        QTest::newRow("1 / -0.0") << "float" << "-Infinity";
        QTest::newRow("0.0 / 0 != 0.0 / 0 && !(0.0 / 0 >= 1) && -0.0 == 0") << "bool" << "true";
        QTest::newRow("float2(1, 2) == float2(1, 3)") << "bool" << "false";
        QTest::newRow("Math.AsInt(-(0.0 / 0)) == 0x7FC00000") << "bool" << "true";
        QTest::newRow("float4(float3(1, 2, 3).zxx, 4) * 2") << "float4" << "(6, 2, 2, 8)";
        QTest::newRow("Math.Clamp(float3(-1, 0.5, 9), 0, float3(1, 1, 2))") << "float3" << "(0, 0.5, 2)";
        QTest::newRow("Math.Lerp(Color.clear, Color.red, 0.5)") << "Color" << "RGBA(0.5, 0, 0, 0.5)";
        QTest::newRow("Math.Round(float2(2.5, 3.5))") << "float2" << "(2, 4)";
        QTest::newRow("\"wave \" + 3") << "string" << "wave 3";
    }

    void gives()
    {
        QFETCH(const QString, type);
        QFETCH(const QString, printed);
        QCOMPARE(printValue(constantOf(type.toStdString(), QTest::currentDataTag()).view()),
                 printed.toStdString());
    }
};

TIDEPOOL_TEST(EvaluatorTest)

} // namespace tidepool

#include "evaluator_test.moc"
