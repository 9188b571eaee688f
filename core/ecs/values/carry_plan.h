#pragma once

#include "core/ecs/values/type.h"

#include <map>

namespace tidepool {

/// Whether two types of different compilations are versions of one: they have one name, or the
/// newer is a wider number, or they are containers of such types.
bool areVersionsOfOneType(const Type& old, const Type& type);

/// How the values of one type become values of another, with every name looked up already.
struct CarryPlan {
    enum class Way : std::uint8_t { Impossible, Verbatim, Widen, Enum, Record, Array, Container };

    struct FieldStep {
        const CarryPlan* plan;
        std::uint32_t oldOffset;
        std::uint32_t offset;
    };

    const Type* old = nullptr;
    const Type* type = nullptr;
    Way way = Way::Impossible;

    /// For a record or an array: what the parts without a counterpart are given.
    Value defaults;
    std::vector<FieldStep> fields;
    /// From the number of each old member to that of its namesake, if there is one.
    std::map<std::int32_t, std::optional<std::int32_t>> members;
    const CarryPlan* element = nullptr;
    const CarryPlan* key = nullptr;

    bool isVerbatim() const { return way == Way::Verbatim; }
};

/// Makes the plan for each pair of types once.
class CarryPlans {
public:
    const CarryPlan& between(const Type& old, const Type& type);

private:
    void planRecord(CarryPlan& plan);

    std::map<std::pair<const Type*, const Type*>, CarryPlan> m_plans;
};

} // namespace tidepool
