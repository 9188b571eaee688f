#include "core/lang/analysis/advice/finders.h"
#include "core/schedule/wording.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <set>

namespace tidepool::analysis {
namespace {

using FieldNames = std::vector<std::string>;

bool isAmong(const std::string& field, const FieldNames& fields)
{
    return std::ranges::find(fields, field) != fields.end();
}

/// In the order of declaration.
FieldNames fieldsTouched(const SystemDescription& system, const Resource& resource, const Type& type)
{
    FieldNames touched;
    for (const Field& field : type.fields) {
        if (std::ranges::any_of(system.accesses, [&](const Access& access) {
                return access.resource == resource &&
                       (isAmong(field.name, access.fieldsRead) || isAmong(field.name, access.fieldsWritten));
            }))
            touched.push_back(field.name);
    }
    return touched;
}

/// The reason that stands for a wait which is over one resource alone, and which a real write causes.
std::optional<Reason> soleConflict(const Plan& plan, SystemId earlier, SystemId later)
{
    const std::vector<Reason> reasons = plan.reasons(earlier, later);
    const Reason& first = reasons.front();
    const auto isOverTheSame = [&](const Reason& reason) {
        return reason.later.access && reason.later.access->resource == first.later.access->resource;
    };
    if (!first.later.access || !std::ranges::all_of(reasons, isOverTheSame) ||
        (first.earlier.access->fieldsWritten.empty() && first.later.access->fieldsWritten.empty()))
        return std::nullopt;
    return first;
}

/// What is left of an access where its resource has only the fields that `stays` accepts.
template <class Predicate>
Access narrowed(Access access, Predicate stays)
{
    const bool wasWritten = !access.fieldsWritten.empty();
    std::erase_if(access.fieldsRead, std::not_fn(stays));
    std::erase_if(access.fieldsWritten, std::not_fn(stays));
    if (wasWritten && access.fieldsWritten.empty())
        access.mode = Access::Mode::Read;
    return access;
}

Revision withFieldsMovedOut(const Plan& plan, const Resource& resource, const FieldNames& moved,
                            const Resource& home)
{
    const auto isMoved = [&](const std::string& field) { return isAmong(field, moved); };
    const auto touchesAny = [](const Access& access) {
        return !access.fieldsRead.empty() || !access.fieldsWritten.empty();
    };
    Revision revision;
    for (const SystemId id : plan.ids()) {
        if (std::ranges::count(plan[id].accesses, resource, &Access::resource) == 0)
            continue;
        std::vector<Access> accesses;
        for (const Access& access : plan[id].accesses) {
            Access outgoing = narrowed(access, isMoved);
            if (access.resource != resource || !touchesAny(outgoing)) {
                accesses.push_back(access);
                continue;
            }
            if (Access rest = narrowed(access, std::not_fn(isMoved)); touchesAny(rest))
                accesses.push_back(std::move(rest));
            outgoing.resource = home;
            accesses.push_back(std::move(outgoing));
        }
        revision.systems.emplace(id, plan[id]).first->second.accesses = std::move(accesses);
    }
    return revision;
}

const Type& typeOfResource(const Program& program, const Resource& resource)
{
    return resource.kind == Resource::Kind::Component ? *program[ComponentId{resource.id}].type
                                                      : *program[SingletonId{resource.id}].type;
}

} // namespace

void findSeparateFields(const AdviceSubject& subject, std::vector<Finding>& findings)
{
    const Plan& plan = subject.plan;
    const auto unusedId =
        static_cast<std::uint32_t>(subject.program.components.size() + subject.program.singletons.size());
    std::set<std::pair<const Type*, FieldNames>> advised;
    for (const SystemId later : plan.ids()) {
        for (const Wait& wait : plan.waits(later)) {
            const std::optional<Reason> conflict =
                wait.through ? std::nullopt : soleConflict(plan, wait.on, later);
            // The fields of an edge have nowhere else to go.
            if (!conflict || conflict->later.access->resource.kind == Resource::Kind::Relationship)
                continue;
            const Resource& resource = conflict->later.access->resource;
            const Type& type = typeOfResource(subject.program, resource);
            const FieldNames first = fieldsTouched(plan[wait.on], resource, type);
            const FieldNames second = fieldsTouched(plan[later], resource, type);
            const bool overlap = std::ranges::find_first_of(first, second) != first.end();
            if (first.empty() || second.empty() || overlap || !subject.isOwn(type.declaredAt))
                continue;

            // Moving out the fields of either side parts the two.
            if (advised.contains({&type, first}) || advised.contains({&type, second}))
                continue;
            const FieldNames& moved = first.size() < second.size() ? first : second;
            advised.emplace(&type, moved);
            const bool isComponent = resource.kind == Resource::Kind::Component;
            findings.push_back({{
                .kind = Advice::Kind::SeparateFields,
                .system = later,
                .range = type.declaredAt,
                .title = fmt::format("Move {} out of {}", listInProse(moved), type.name),
                .explanation =
                    fmt::format("{} waits for {} over {}, yet touches only {}, and the other only {}. In two "
                                "{} they would not meet.",
                                plan[later].name, plan[wait.on].name, type.name, listInProse(second),
                                listInProse(first), isComponent ? "components" : "singletons"),
                .revision = withFieldsMovedOut(plan, resource, moved,
                                               {resource.kind, unusedId, type.name + '.' + moved.front()}),
            }});
        }
    }
}

} // namespace tidepool::analysis
