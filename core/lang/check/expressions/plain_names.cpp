#include "core/lang/check/expressions/plain_names.h"

#include "core/lang/check/calls/function_calls.h"
#include "core/lang/check/declarations/constants.h"
#include "core/lang/check/expressions/members.h"
#include "core/lang/check/expressions/unknown_names.h"
#include "core/lang/check/names/answers.h"
#include "core/lang/check/names/indexing.h"
#include "core/lang/check/names/lookup.h"
#include "core/lang/check/problems/asset_problems.h"
#include "core/lang/check/problems/name_problems.h"
#include "core/lang/check/problems/type_problems.h"

#include <algorithm>

namespace tidepool::checker {
namespace {

ExprPtr readLocal(Body& body, const Local& local, SourceRange range)
{
    const code::Variable& variable = *local.variable;
    if (!isInvalid(*variable.type) && refuseInConstant(body, range))
        return makeInvalid(range);
    if (!local.parts.empty()) {
        return fail(body.context, problem::notAValue, range, variable.name, "loop's row or entry",
                    fmt::format("use its parts, such as '{}.{}'", variable.name, local.parts.back().first));
    }
    ExprPtr reference = makeReference(variable, range);
    const auto& input = body.context.program.input;
    return input && variable.type == input->history ? makeField(std::move(reference), 0, range)
                                                    : std::move(reference);
}

std::string_view describePlaceWithoutThis(const Body& body)
{
    if (body.owner)
        return "only a component's method has one; write the fields by their bare names";
    if (!body.routine)
        return "a function has none; give it an Entity parameter";
    return "it runs once, for no entity; give it a component parameter or a 'with' filter";
}

} // namespace

ExprPtr checkName(Body& body, const syntax::Name& name)
{
    Context& context = body.context;
    if (const Local* local = body.locals.find(name.text)) {
        noteUse(context, name, local->variable->declaredAt);
        return readLocal(body, *local, name.range);
    }
    if (isNearbyValue(body, name.text)) {
        if (refuseInConstant(body, name.range))
            return makeInvalid(name.range);
        return accessMember(body, makeReference(*body.receiver, name.range), name, name.range);
    }
    const std::vector<const Entry*> entries = findEntries(context, body.site, {&name, 1}, Wanted::Value);
    if (!entries.empty()) {
        noteUse(context, name, *entries.front(), Wanted::Value);
        return readEntry(body, *entries.front(), name.range);
    }

    answerPlainName(body, name.text);
    reportUnknownValue(body, name);
    return makeInvalid(name.range);
}

ExprPtr checkThis(Body& body, SourceRange range)
{
    if (refuseInConstant(body, range))
        return makeInvalid(range);
    if (!body.thisType)
        return fail(body.context, problem::noThis, range, describePlaceWithoutThis(body));
    if (body.function)
        body.function->usesThis = true;
    return make(*body.thisType, range, code::This{});
}

bool isNearbyValue(const Body& body, std::string_view name)
{
    if (body.locals.find(name) || !body.owner)
        return body.locals.find(name) != nullptr;
    const auto methods = body.owner->methods.find(name);
    return body.owner->memberIndexes.contains(name) ||
           (methods != body.owner->methods.end() && methods->second.front()->isProperty);
}

std::optional<syntax::QualifiedName> asDeclarationName(const Body& body, const syntax::Expr& written)
{
    const syntax::Expr* head = &written;
    while (const auto* member = std::get_if<syntax::MemberExpr>(&head->node))
        head = member->base.get();
    const auto* name = std::get_if<syntax::NameExpr>(&head->node);
    return name && !isNearbyValue(body, name->name) ? syntax::asQualifiedName(written) : std::nullopt;
}

ExprPtr readEntry(Body& body, const Entry& entry, SourceRange range)
{
    if (entry.isRefused)
        return makeInvalid(range);
    if (entry.constant && entry.constant->declaration->isAsset && !body.mayNameAssets) {
        return fail(body.context, problem::assetInConstant, range, body.constantPurpose,
                    entry.constant->declaration->name.text);
    }
    if (entry.constant)
        return makeConstant(resolveConstant(body.context, *entry.constant, range), range);
    return callFunction(body, entry.functions, {.range = range});
}

} // namespace tidepool::checker
