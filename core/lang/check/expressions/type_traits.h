#pragma once

#include "core/lang/check/context.h"

namespace tidepool::checker {

const Type& boolType();
const Type& intType();
const Type& floatType();
const Type& textType();
const Type& entityType(code::WorldKind world);

/// byte, int or long.
bool isInteger(const Type& type);
/// An integer, a float or a double; also a char, which counts as its code.
bool isNumber(const Type& type);
bool isKeyType(const Type& type);
/// Whether the language itself gives it `==`.
bool hasEquality(const Type& type);

/// The scalar that a vector, colour, quaternion, matrix or rect is made of; else the type itself.
const Type& laneType(const Type& type);
/// How many of those it has; 1 for any other type.
std::uint32_t laneCount(const Type& type);
/// The innermost element of an array; else the type itself.
const Type& withoutArrays(const Type& type);

/// The type itself, or one anywhere inside it, that passes the test; else null.
const Type* findWithin(const Type& type, bool (*test)(const Type&));
bool holdsLocalEntity(const Type& type);

/// The world in which a component is, unless the code says otherwise.
code::WorldKind usualWorldOf(const TypeSymbol& component);

} // namespace tidepool::checker
