#include "core/ecs/storage/column_memory.h"
#include "tests/support/test.h"

#include <algorithm>
#include <random>
#include <span>

namespace tidepool {

class ColumnMemoryTest : public QObject {
    Q_OBJECT

private slots:
    void columnsAreAlignedAndNeverOverlap()
    {
        struct Filled {
            ColumnMemory memory;
            std::size_t bytes = 0;
        };
        // Short, long and longer than any region takes; together they need several regions.
        constexpr std::array<std::size_t, 6> sizes{40, 65'536, 65'537, 131'072, 2'000'000, 3'000'000};
        std::vector<Filled> columns(120);
        std::minstd_rand dice;
        for (int round = 0; round < 600; ++round) {
            const std::size_t index = dice() % columns.size();
            const auto mark = static_cast<std::byte>(index);
            Filled& column = columns[index];
            for (std::size_t at = 0; at < column.bytes; at += 4096)
                QCOMPARE(column.memory.get()[column.bytes - 1 - at], mark);

            const std::size_t alignment = round % 7 == 0 ? 256 : 4;
            column.bytes = sizes[dice() % sizes.size()];
            column.memory = allocateColumn(column.bytes, alignment);
            QCOMPARE(reinterpret_cast<std::uintptr_t>(column.memory.get()) %
                         std::max(alignment, columnAlignment),
                     0U);
            std::ranges::fill(std::span(column.memory.get(), column.bytes), mark);
        }
    }
};

TIDEPOOL_TEST(ColumnMemoryTest)

} // namespace tidepool

#include "column_memory_test.moc"
