#include "tide/rows.h"

typedef struct { bool lit; float degrees; int32_t turns; } Heat;
typedef struct { tide_float2 speed; } Wind;
typedef struct { float dt; int32_t tick; } Time;

void Cool(tide_rows *rows, const Time *time)
{
    float *degrees = tide_rows_floats_mut(rows, 0, offsetof(Heat, degrees));
    int32_t *turns = tide_rows_ints_mut(rows, 0, offsetof(Heat, turns));
    const float *speed = tide_rows_floats(rows, 1, offsetof(Wind, speed.y));
    for (uint32_t row = 0; row < tide_rows_count(rows); ++row) {
        degrees[row] -= speed[row];
        turns[row] += time->tick;
        Heat heat;
        tide_rows_get(rows, 0, row, &heat);
        heat.lit = tide_rows_entities(rows)[row] != 0;
        tide_rows_set(rows, 0, row, &heat);
    }
}

void count_calls(tide_rows *rows, int32_t *calls) { *calls += 1 + tide_rows_count(rows); }
