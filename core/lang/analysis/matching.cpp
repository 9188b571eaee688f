#include "core/lang/analysis/matching.h"

#include <algorithm>

namespace tidepool {
namespace {

bool isHeld(const Program& program, const code::RoutineParameter& parameter, const EntityShape& entity)
{
    if (parameter.component == program.childOf)
        return entity.hasParent;
    const auto held = parameter.isSceneFilter()                   ? entity.sceneComponents
                      : program[parameter.component].relationship ? entity.relationships
                                                                  : entity.components;
    if (std::ranges::count(held, parameter.component) == 0)
        return false;
    if (!parameter.target)
        return true;
    return entity.hasEdgeTo ? entity.hasEdgeTo(parameter)
                            : parameter.kind == code::RoutineParameter::Kind::With;
}

} // namespace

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
        if (!isWanted && kind != Kind::Without && kind != Kind::WithoutTarget && kind != Kind::WithoutScene)
            continue;
        if (isHeld(program, parameter, entity) != isWanted) {
            return Mismatch{std::string(isWanted ? "needs " : "excludes ") +
                                (parameter.isSceneFilter() ? "a scene with " : "") +
                                program[parameter.component].type->name +
                                (parameter.target ? '(' + parameter.target->text + ')' : ""),
                            parameter.range};
        }
    }
    return std::nullopt;
}

} // namespace tidepool
