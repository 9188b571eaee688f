#pragma once

#include "core/ecs/values/type.h"
#include "core/lang/program/operation.h"

#include <span>

/// The primitive computations on values, as operation.h and code.h define them.
namespace tidepool::eval {

/// One of a value's scalars. A lone scalar stands for every lane.
ValueView laneOf(ValueView value, std::size_t lane);
void setLane(Value& value, std::size_t lane, ValueView scalar);

/// Of a bool, byte, char, int, long, enum or player.
std::int64_t integerOf(ValueView scalar);
/// Keeps the low bits.
Value integerValue(const Type& type, std::int64_t number);

Value operate(Operation operation, std::span<const Value> operands, const Type& result);
Value convert(ValueView value, const Type& result);

} // namespace tidepool::eval
