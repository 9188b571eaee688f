#pragma once

#include "core/ecs/values/type.h"

#include <memory>

namespace tidepool {

/// Carries a value over to a type of another compilation, by name.
///
/// Fields and enum members keep their values if their names still exist, and numbers may widen.
/// Fields with no counterpart take their defaults. The result has no type if `value` does not fit at all.
Value carriedOver(ValueView value, const Type& type);
/// Assigns that to the valid value at `target`, unless it does not fit or `target` is null.
void carryInto(std::byte* target, ValueView value, const Type& type);

/// Does the same for many values. It compares each pair of types once, and containers that were shared
/// stay shared, so what it is given must last, unchanged, as long as it does.
class Carrier {
public:
    Carrier();
    ~Carrier();

    /// Returns false, and leaves `target` as it is, if the value does not fit.
    bool carry(std::byte* target, ValueView value, const Type& type);

private:
    class Work;
    std::unique_ptr<Work> m_work;
};

} // namespace tidepool
