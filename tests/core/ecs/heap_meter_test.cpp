#include "core/ecs/values/grid.h"
#include "core/ecs/values/heap_meter.h"
#include "core/ecs/values/map.h"
#include "core/ecs/values/objects/heap_census.h"
#include "tests/core/ecs/samples.h"
#include "tests/support/test.h"

namespace tidepool {

class HeapMeterTest : public QObject {
    Q_OBJECT

private slots:
    void aCensusFindsWhatTheMeterNoted()
    {
        TypeTable types;
        const Type& names = types.listOf(textType);
        const Type& namesByNumber = types.mapOf(intType, names);
        const Type& field = types.gridOf(intType, 2);
        const std::int64_t before = HeapReading::now().inUse;
        {
            std::vector<Value> values{Value::zero(namesByNumber), Value::zero(field)};
            for (int number = 0; number < 100; ++number) {
                std::byte* list = MapWriter(namesByNumber, values[0].bytes()).claim(bytesOf(number % 7));
                ListWriter(names, list).add(bytesOf(Text(std::to_string(number))));
                *GridWriter(field, values[1].bytes()).claim({number * 10, 0, 0}) = std::byte{1};
            }
            // Copies that share all but one list, and all but one chunk.
            values.push_back(Value(values[0]));
            values.push_back(Value(values[1]));
            ListWriter(names, MapWriter(namesByNumber, values[2].bytes()).claim(bytesOf(0))).removeAt(0);
            *GridWriter(field, values[3].bytes()).claim({0, 0, 0}) = std::byte{2};

            HeapCensus census;
            std::size_t found = 0;
            for (const Value& value : values)
                found += census.add(*value.type(), value.bytes());
            QVERIFY(found > 1000 * 64 * sizeof(int));
            QCOMPARE(static_cast<std::int64_t>(found), HeapReading::now().inUse - before);
        }
        QCOMPARE(HeapReading::now().inUse, before);
    }

    void anAlarmRingsOnlyAboveItsCeiling()
    {
        struct Bell final : HeapAlarm {
            using HeapAlarm::HeapAlarm;
            void ring() override { ++rings; }
            int rings = 0;
        };
        const std::string letters(100'000, 'a');
        Bell bell(HeapReading::now().inUse + 150'000);
        for (int round = 0; round < 10; ++round)
            const Text passing(letters);
        const Text kept(letters);
        const int ringsBelow = bell.rings;
        const Text tooMuch(letters);
        bell.silence();
        const Text unheard(letters);
        QCOMPARE(ringsBelow, 0);
        QCOMPARE(bell.rings, 1);
    }
};

TIDEPOOL_TEST(HeapMeterTest)

} // namespace tidepool

#include "heap_meter_test.moc"
