#include "core/lang/check/expressions/world_position.h"

#include "core/lang/check/calls/function_calls.h"

namespace tidepool::checker {
namespace {

/// For `row.name`, the variable behind `row.entity`; else null.
const code::Variable* entityOfRow(const Body& body, const syntax::Expr& written)
{
    const auto* part = std::get_if<syntax::MemberExpr>(&written.node);
    const auto* name = part ? std::get_if<syntax::NameExpr>(&part->base->node) : nullptr;
    const Local* row = name ? body.locals.find(name->name) : nullptr;
    return row && !row->parts.empty() && row->parts.front().first == "entity" ? row->parts.front().second
                                                                              : nullptr;
}

} // namespace

ExprPtr readPositionOfOther(Body& body, ExprPtr& base, const syntax::MemberExpr& access, SourceRange range)
{
    const Program& program = body.context.program;
    if (access.member.text != "position" || base->type != program[program.transform].type)
        return nullptr;
    if (auto* get = std::get_if<code::ComponentCall>(&base->node); get && !get->isPrevious) {
        return callPrelude(body, "PositionInWorld",
                           operandList(makeReference(*get->world, range), std::move(get->entity)), range);
    }
    const code::Variable* entity = entityOfRow(body, *access.base);
    if (!entity)
        return nullptr;
    constexpr std::size_t localPosition = 0;
    return callPrelude(
        body, "WorldPositionOf",
        operandList(makeReference(*entity, range), makeField(std::move(base), localPosition, range)), range);
}

} // namespace tidepool::checker
