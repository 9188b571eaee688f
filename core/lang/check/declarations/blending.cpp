#include "core/lang/check/declarations/blending.h"

#include "core/lang/check/problems/local_field_problems.h"
#include "core/lang/check/routines/bodies.h"

#include <algorithm>
#include <array>

namespace tidepool::checker {

void declareInterpolator(Context& context, Instance& method)
{
    const TypeSymbol& owner = *method.symbol->owner;
    const std::array wanted{owner.type, owner.type, &builtin::type(TypeKind::Float)};
    const auto fits = [](const Instance::Parameter& parameter, const Type* type) {
        return parameter.type == type && parameter.access == code::Access::Read;
    };
    const bool blends = owner.role == TypeRole::Struct || owner.isComponent();
    if (blends && method.result == owner.type && !method.symbol->modifiers->isAsync &&
        std::ranges::equal(method.parameters, wanted, fits))
        context.program.interpolators.push_back(&useFunction(context, method));
    else
        context.report(problem::badInterpolate, method.symbol->declaration->name.range, owner.type->name);
}

} // namespace tidepool::checker
