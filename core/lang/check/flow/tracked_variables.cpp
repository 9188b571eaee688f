#include "core/lang/check/flow/tracked_variables.h"

#include "core/lang/check/expressions/places.h"
#include "core/lang/check/problems/flow_problems.h"
#include "core/lang/quick_fixes.h"

namespace tidepool::checker {
namespace {

std::size_t slotsOf(const Type& type)
{
    if (type.kind != TypeKind::Struct)
        return 1;
    std::size_t count = 0;
    for (const Field& field : type.fields)
        count += slotsOf(*field.type);
    return count;
}

} // namespace

void TrackedVariables::begin(const code::Variable& variable, AssignmentState& state)
{
    const Slots slots{m_slotCount, slotsOf(*variable.type)};
    m_tracked[&variable] = {slots, loopDepth};
    // A path that jumped here may still have the slots of a scope that it left.
    state.resize(m_slotCount);
    m_slotCount += slots.count;
    state.resize(m_slotCount);
}

void TrackedVariables::endScope(std::size_t slotCount, AssignmentState& state)
{
    m_slotCount = slotCount;
    state.resize(slotCount);
}

void TrackedVariables::read(const code::Expr& place, AssignmentState& state)
{
    const std::optional<Located> located = locate(place);
    if (!located || state.isAssigned(located->slots))
        return;
    m_body.context.report(problem::unassigned, place.range, m_body.context.quote(place.range));
    state.assumeAllAssigned();
}

void TrackedVariables::write(const code::Expr& place, AssignmentState& state)
{
    const std::optional<Located> located = locate(place);
    if (!located)
        return;
    const Local* local = m_body.locals.find(*located->variable);
    const bool isRepeated =
        state.mayBeAssigned(located->slots) || loopDepth > m_tracked.at(located->variable).loopDepth;
    if (local && local->role == Local::Role::AssignedOnce && isRepeated)
        m_body.context.report(problem::assignedAgain, place.range, located->variable->name).fixes = {
            fixes::addingBefore(local->statement, "mut ")};
    else if (!located->isWhole)
        read(*baseOf(place), state);
    state.assign(located->slots);
}

bool TrackedVariables::isAssigned(const code::Variable& variable, const AssignmentState& state) const
{
    return isInvalid(*variable.type) || state.isAssigned(m_tracked.at(&variable).slots);
}

std::optional<TrackedVariables::Located> TrackedVariables::locate(const code::Expr& place) const
{
    if (const auto* reference = std::get_if<code::VariableRef>(&place.node)) {
        const auto found = m_tracked.find(reference->variable);
        return found == m_tracked.end() ? std::nullopt
                                        : std::optional(Located{found->first, found->second.slots, true});
    }
    const code::Expr* base = baseOf(place);
    std::optional<Located> located = base ? locate(*base) : std::nullopt;
    if (!located)
        return std::nullopt;
    const auto* field = std::get_if<code::FieldRef>(&place.node);
    located->isWhole &= field && base->type->kind == TypeKind::Struct;
    if (located->isWhole) {
        for (std::size_t index = 0; index < field->field; ++index)
            located->slots.first += slotsOf(*base->type->fields[index].type);
        located->slots.count = slotsOf(*place.type);
    }
    return located;
}

} // namespace tidepool::checker
