#include "core/lang/analysis/matching.h"

#include <algorithm>

namespace tidepool {

std::optional<Mismatch> findMismatch(const Program& program, const code::Routine& routine,
                                     const EntityShape& entity)
{
    if (!routine.isPerEntity)
        return Mismatch{"runs once, for no entity", routine.declaredAt};
    if (routine.world != entity.world) {
        return Mismatch{routine.world == code::WorldKind::Match ? "runs for entities of the match"
                                                                : "runs for local entities",
                        routine.declaredAt};
    }

    using Kind = code::RoutineParameter::Kind;
    for (const code::RoutineParameter& parameter : routine.parameters) {
        const Kind kind = parameter.kind;
        const bool isWanted = kind == Kind::Component || kind == Kind::With || kind == Kind::WithScene;
        if (!isWanted && kind != Kind::Without && kind != Kind::WithoutScene)
            continue;
        const auto held = parameter.isSceneFilter() ? entity.sceneComponents : entity.components;
        if ((std::ranges::count(held, parameter.component) > 0) != isWanted) {
            return Mismatch{std::string(isWanted ? "needs " : "excludes ") +
                                (parameter.isSceneFilter() ? "a scene with " : "") +
                                program[parameter.component].type->name,
                            parameter.range};
        }
    }
    return std::nullopt;
}

} // namespace tidepool
