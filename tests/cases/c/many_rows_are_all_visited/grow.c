#include <tide/rows.h>

typedef struct { int32_t number, total; } Cell;

void Grow(tide_rows *rows)
{
    const int32_t *numbers = tide_rows_ints(rows, 0, offsetof(Cell, number));
    int32_t *totals = tide_rows_ints_mut(rows, 0, offsetof(Cell, total));
    for (uint32_t row = 0; row < tide_rows_count(rows); ++row)
        totals[row] += numbers[row];
}
