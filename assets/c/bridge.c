/* The start of the file that joins a game to its C code. core/runtime/c/bridge.cpp writes the rest. */
#include "tide/rows.h"

#include <stdio.h>
#include <string.h>

/* Laid out as CHost is. */
struct {
    void (*raise)(void *state, const char *reason);
    const char *(*text_of)(const void *text);
    void (*assign_text)(void *state, void *text, const char *characters);
    void *(*elements_of)(void *list, bool is_written);
    void *(*spare_column)(void);
} tide_host;

typedef struct {
    uint32_t offset, size;
    /* 'f' for a float, 'i' for any other scalar of 4 bytes. */
    char kind;
} tide_leaf;

typedef struct {
    const char *name;
    bool is_mutable;
    /* Its columns follow each other among the system's pointers. */
    uint32_t first_pointer, leaf_count;
    const tide_leaf *leaves;
} tide_component;

struct tide_rows {
    void *state;
    void *const *pointers;
    uint32_t begin, count;
    const tide_entity *entities;
    const tide_component *components;
    uint32_t component_count;
};

#define TIDE_RAISE(rows, ...)                                  \
    do {                                                       \
        char reason[512];                                      \
        snprintf(reason, sizeof reason, __VA_ARGS__);          \
        tide_host.raise((rows)->state, reason);                \
    } while (0)

static const tide_component *tide_find(const tide_rows *rows, uint32_t index, bool is_written)
{
    if (index >= rows->component_count)
        TIDE_RAISE(rows, "C asked for component %u, but the system takes %u", index, rows->component_count);
    else if (is_written && !rows->components[index].is_mutable)
        TIDE_RAISE(rows, "C asked to write %s, which is not 'mut'", rows->components[index].name);
    else
        return &rows->components[index];
    return NULL;
}

static char *tide_cell(const tide_rows *rows, const tide_component *component, uint32_t leaf, uint32_t row)
{
    char *column = rows->pointers[component->first_pointer + leaf];
    return column + (size_t)(rows->begin + row) * component->leaves[leaf].size;
}

static void *tide_column(const tide_rows *rows, uint32_t index, size_t offset, char kind, bool is_written)
{
    const tide_component *component = tide_find(rows, index, is_written);
    if (component) {
        for (uint32_t leaf = 0; leaf < component->leaf_count; ++leaf) {
            if (component->leaves[leaf].offset == offset && component->leaves[leaf].kind == kind)
                return tide_cell(rows, component, leaf, 0);
        }
        TIDE_RAISE(rows, "C asked for %s at offset %zu of %s, which has none there",
                   kind == 'f' ? "a float" : "an int", offset, component->name);
    }
    /* The caller goes on to use the array, so there must be one. */
    return tide_host.spare_column();
}

static void tide_copy(const tide_rows *rows, uint32_t index, uint32_t row, char *value, bool is_written)
{
    const tide_component *component = tide_find(rows, index, is_written);
    if (!component)
        return;
    if (row >= rows->count) {
        TIDE_RAISE(rows, "C asked for row %u, but was given %u", row, rows->count);
        return;
    }
    for (uint32_t leaf = 0; leaf < component->leaf_count; ++leaf) {
        char *cell = tide_cell(rows, component, leaf, row);
        char *field = value + component->leaves[leaf].offset;
        memcpy(is_written ? cell : field, is_written ? field : cell, component->leaves[leaf].size);
    }
}

uint32_t tide_rows_count(const tide_rows *rows)
{
    return rows->count;
}

const tide_entity *tide_rows_entities(const tide_rows *rows)
{
    return rows->entities;
}

const float *tide_rows_floats(const tide_rows *rows, uint32_t component, size_t offset)
{
    return tide_column(rows, component, offset, 'f', false);
}

const int32_t *tide_rows_ints(const tide_rows *rows, uint32_t component, size_t offset)
{
    return tide_column(rows, component, offset, 'i', false);
}

float *tide_rows_floats_mut(tide_rows *rows, uint32_t component, size_t offset)
{
    return tide_column(rows, component, offset, 'f', true);
}

int32_t *tide_rows_ints_mut(tide_rows *rows, uint32_t component, size_t offset)
{
    return tide_column(rows, component, offset, 'i', true);
}

void tide_rows_get(const tide_rows *rows, uint32_t component, uint32_t row, void *value)
{
    tide_copy(rows, component, row, value, false);
}

void tide_rows_set(tide_rows *rows, uint32_t component, uint32_t row, const void *value)
{
    tide_copy(rows, component, row, (char *)value, true);
}
