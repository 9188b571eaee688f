#include <tide/types.h>

typedef struct { bool open; tide_float2 at; int64_t serial; int32_t marks[2]; } Crate;

float Wave(float x) { return x + 0.5f; }
uint8_t Provoke(bool hard, uint8_t times, int32_t letter) { return hard && times == 200 && letter == 'x'; }
tide_float3 Flip(tide_float3 v) { return (tide_float3){v.z, v.y, v.x}; }
tide_entity Same(tide_entity entity) { return entity; }
const char *Greet(const char *name) { return *name == '?' ? "\xFF" : *name ? name : NULL; }

Crate Relabel(Crate crate)
{
    crate.open = true;
    ++crate.serial;
    return crate;
}

void Split(const Crate *crate, const int32_t *extra, int32_t *count, tide_float2 *at)
{
    *count += crate->marks[1] + *extra;
    *at = crate->at;
}

int32_t Sum(const int32_t *items, int32_t count)
{
    int32_t sum = items ? 0 : -1;
    while (count--)
        sum += items[count];
    return sum;
}

void Double(int32_t *items, int32_t count)
{
    while (count--)
        items[count] *= 2;
}
