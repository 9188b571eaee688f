#include "core/lang/check/declarations/local_fields.h"

#include "core/ecs/values/local_fields.h"
#include "core/lang/check/problems/local_field_problems.h"
#include "core/lang/check/problems/relationship_problems.h"

#include <algorithm>

namespace tidepool::checker {

void applyLocalModifier(Context& context, const TypeSymbol& record, const syntax::Modifiers& modifiers,
                        Field& field)
{
    const bool isState = record.isComponent() || record.role == TypeRole::Singleton;
    if (modifiers.isLocal && record.isRelationship())
        context.report(problem::localFieldInEdge, *modifiers.isLocal, record.type->name);
    else if (modifiers.isLocal && (!isState || record.isLocal))
        context.report(problem::misplacedLocalField, *modifiers.isLocal, record.type->name);
    else
        field.attributes.local = modifiers.isLocal.has_value();

    if ((field.attributes.local || record.isLocal) &&
        (field.attributes.position || field.attributes.rotation))
        context.report(problem::localNeverBlends, field.declaredAt, field.name,
                       field.attributes.position ? "Position" : "Rotation");
}

void checkForgottenHandler(Context& context, const code::Routine& handler)
{
    const auto hasSomethingToForget = [&](const code::RoutineParameter& parameter) {
        const bool isSubject =
            (parameter.kind == code::RoutineParameter::Kind::Component) == handler.isPerEntity;
        return isInvalid(*parameter.type) || (isSubject && hasLocalFields(*parameter.type));
    };
    if (!handler.isLocalCode || std::ranges::none_of(handler.parameters, hasSomethingToForget))
        context.report(problem::nothingToForget, handler.declaredAt, handler.name);
}

} // namespace tidepool::checker
