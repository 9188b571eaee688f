/* The built-in types of Tide, as C sees them. */
#ifndef TIDE_TYPES_H
#define TIDE_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    float x, y;
} tide_float2;
typedef struct {
    float x, y, z;
} tide_float3;
typedef struct {
    float x, y, z, w;
} tide_float4;
typedef struct {
    double x, y;
} tide_double2;
typedef struct {
    double x, y, z;
} tide_double3;
typedef struct {
    double x, y, z, w;
} tide_double4;
typedef struct {
    int32_t x, y;
} tide_int2;
typedef struct {
    int32_t x, y, z;
} tide_int3;
typedef struct {
    int32_t x, y, z, w;
} tide_int4;
typedef struct {
    float x, y, z, w;
} tide_quaternion;
typedef struct {
    float r, g, b, a;
} tide_color;
typedef struct {
    float x, y, width, height;
} tide_rect;

/* Both are opaque, and 0 is none. */
typedef uint64_t tide_entity;
typedef int32_t tide_player_id;

#endif
