#include "core/ecs/typed/errors.h"

#include "core/ecs/values/printing.h"

#include <fmt/core.h>

namespace tidepool::ecs::detail {
namespace {

std::string entityText(Entity entity)
{
    if (entity.isNull())
        return "the null entity";
    return fmt::format("{}entity {}", entity.isTemporary() ? "temporary " : "", printId(entity));
}

std::string valueText(const ComponentType& type, Entity target)
{
    return type.relationship ? fmt::format("{}({})", type.name(), entityText(target)) : type.name();
}

} // namespace

Error refusedAdd(Linking outcome, Entity entity, const ComponentType& type, Entity target)
{
    const std::string start =
        fmt::format("cannot add {} to {}: ", valueText(type, target), entityText(entity));
    switch (outcome) {
    case Linking::TargetIsGone: return {Problem::StaleEntity, start + "the target is not alive"};
    case Linking::WouldFormCycle: return {Problem::Cycle, start + "it would be its own ancestor"};
    case Linking::TooManyTargets:
        return {Problem::TooManyTargets,
                start + "there are too many dense targets; make the relationship sparse"};
    default: return {Problem::StaleEntity, start + "it is not alive"};
    }
}

Error failedGet(bool isAlive, Entity entity, const ComponentType& type, Entity target)
{
    if (isAlive)
        return {Problem::MissingComponent,
                fmt::format("{} has no {}", entityText(entity), valueText(type, target))};
    return {Problem::StaleEntity,
            fmt::format("cannot get {} of {}: it is not alive", valueText(type, target), entityText(entity))};
}

Error walkTooDeep(Entity entity, const ComponentType& type, int maxDepth)
{
    return {Problem::TooDeep, fmt::format("{} leads more than {} steps up from {}: is there a cycle?",
                                          type.name(), maxDepth, entityText(entity))};
}

Error notCopyable(const ComponentType& type)
{
    return {
        Problem::NotCopyable,
        fmt::format("cannot copy {0}: call snapshot<{0}>(), which needs a copy constructor", type.name())};
}

Error notHashable(const ComponentType& type)
{
    return {Problem::NotHashable,
            fmt::format("cannot hash {} by its bytes: give it a member `std::uint64_t hash() const`",
                        type.name())};
}

Error insideLoop(std::string_view function)
{
    return {Problem::Unavailable,
            fmt::format("{} must wait until the world's loop, or the change under way, has ended", function)};
}

} // namespace tidepool::ecs::detail
