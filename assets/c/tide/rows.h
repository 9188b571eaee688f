/* The entities that an extern system is called for.
 *
 * `component` counts the system's component parameters from 0. `offset` is the offsetof of a
 * 4-byte field. A mistake in either, or in a row, stops the game once the system returns. */
#ifndef TIDE_ROWS_H
#define TIDE_ROWS_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tide_rows tide_rows;

uint32_t tide_rows_count(const tide_rows* rows);
const tide_entity* tide_rows_entities(const tide_rows* rows);

/* One field of every row, packed. The array lasts until the system returns. */
const float* tide_rows_floats(const tide_rows* rows, uint32_t component, size_t offset);
const int32_t* tide_rows_ints(const tide_rows* rows, uint32_t component, size_t offset);
float* tide_rows_floats_mut(tide_rows* rows, uint32_t component, size_t offset);
int32_t* tide_rows_ints_mut(tide_rows* rows, uint32_t component, size_t offset);

/* The whole component of one row. */
void tide_rows_get(const tide_rows* rows, uint32_t component, uint32_t row, void* value);
void tide_rows_set(tide_rows* rows, uint32_t component, uint32_t row, const void* value);

#ifdef __cplusplus
}
#endif

#endif
