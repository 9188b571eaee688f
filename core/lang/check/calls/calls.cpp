#include "core/lang/check/calls/calls.h"

#include "core/lang/check/calls/constructors.h"
#include "core/lang/check/calls/ecs_arguments.h"
#include "core/lang/check/calls/ecs_calls.h"
#include "core/lang/check/calls/function_calls.h"
#include "core/lang/check/calls/spawns.h"
#include "core/lang/check/declarations/constants.h"
#include "core/lang/check/declarations/enums.h"
#include "core/lang/check/declarations/signatures.h"
#include "core/lang/check/declarations/type_names.h"
#include "core/lang/check/expressions/expressions.h"
#include "core/lang/check/expressions/members.h"
#include "core/lang/check/expressions/plain_names.h"
#include "core/lang/check/expressions/static_members.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/names/answers.h"
#include "core/lang/check/names/indexing.h"
#include "core/lang/check/names/lookup.h"
#include "core/lang/check/names/missing_features.h"
#include "core/lang/check/optionals/wrappers.h"
#include "core/lang/check/problems/call_problems.h"
#include "core/lang/check/problems/name_problems.h"
#include "core/lang/name_scope.h"

namespace tidepool::checker {
namespace {

/// The `Circle` of `Draw.Circle(...)`. Without text if the callee is no name.
syntax::Name calledName(const syntax::CallExpr& call)
{
    if (const auto* access = std::get_if<syntax::MemberExpr>(&call.callee->node))
        return access->member;
    const auto* name = std::get_if<syntax::NameExpr>(&call.callee->node);
    return {name ? name->name : std::string(), call.callee->range};
}

/// For `.Hearts` as an argument: an unfinished call may never get as far as giving it a type.
void answerImplicitArgument(Body& body, Overloads overloads, const syntax::CallExpr& call)
{
    for (std::size_t position = 0; position < call.arguments.size(); ++position) {
        const syntax::Argument& argument = call.arguments[position];
        const auto* implicit =
            argument.value ? std::get_if<syntax::ImplicitMemberExpr>(&argument.value->node) : nullptr;
        std::vector<const Type*> types;
        for (FunctionSymbol* function : overloads) {
            if (!implicit || function->isGeneric() || function->isUnsupported)
                continue;
            const std::vector<Instance::Parameter>& parameters =
                instantiate(body.context, *function).parameters;
            for (std::size_t index = 0; index < parameters.size(); ++index) {
                if (argument.name ? argument.name->text == parameters[index].name
                                  : index == position + (function->hasReceiver ? 1 : 0))
                    types.push_back(withoutOptional(parameters[index].type));
            }
        }
        if (!types.empty())
            answerImplicit(body, types, implicit->member.text);
    }
}

/// One call, on its way to whatever its callee turns out to be.
class CallResolver {
public:
    CallResolver(Body& body, const syntax::CallExpr& call, SourceRange range, bool hasBlock)
        : m_body(body), m_context(body.context), m_call(call), m_range(range), m_hasBlock(hasBlock)
    {}

    ExprPtr resolve()
    {
        const syntax::Expr& callee = *m_call.callee;
        if (const auto* name = std::get_if<syntax::NameExpr>(&callee.node))
            return callByName({name->name, callee.range});
        const auto* access = std::get_if<syntax::MemberExpr>(&callee.node);
        if (!access)
            return refuseCallee(*checkExpression(m_body, callee));
        if (const std::optional<Owner> owner = findOwner(m_body, *access->base, access->member.text))
            return callStatic(*owner, access->member);
        return callMethod(checkExpression(m_body, *access->base), access->member);
    }

private:
    CallRequest makeRequest(ExprPtr receiver = nullptr)
    {
        CallRequest request = prepareRequest(m_body, m_call, m_range);
        request.receiver = std::move(receiver);
        request.hasBlock = m_hasBlock;
        return request;
    }

    /// After a mistake in the callee. The arguments may have mistakes of their own, but those of a
    /// missing feature would only name it again.
    ExprPtr giveUp(bool isMissing = false)
    {
        for (const syntax::Argument& argument : m_call.arguments) {
            if (argument.declared)
                m_body.locals.declare(m_context,
                                      addVariable(m_body.scratch, argument.declared->name, invalidType(),
                                                  code::Access::Mutable),
                                      Local::Role::Variable);
            else if (!isMissing && !argument.isOut && !findTypeNamed(m_body, *argument.value))
                checkExpression(m_body, *argument.value, &invalidType());
        }
        return makeInvalid(m_range);
    }

    ExprPtr refuseCallee(const code::Expr& callee)
    {
        if (!isInvalid(callee))
            m_context.report(problem::notCallable, callee.range, m_context.quote(callee.range),
                             callee.type->name);
        return giveUp();
    }

    /// For the forms that are built into the language, none of which takes a block.
    ExprPtr withoutBlock(ExprPtr result)
    {
        if (!m_hasBlock || isInvalid(*result))
            return result;
        return fail(m_context, problem::takesNoBlock, m_range, m_context.quote(m_call.callee->range));
    }

    std::vector<FunctionSymbol*> visibleFunctions(const Entry& entry) const
    {
        std::vector<FunctionSymbol*> visible = entry.functions;
        std::erase_if(visible, [&](const FunctionSymbol* function) {
            return function->isHidden && !m_body.site.isPrelude();
        });
        return visible;
    }

    ExprPtr callOneOf(Overloads overloads, CallRequest request)
    {
        if (m_context.options.inquiry)
            answerImplicitArgument(m_body, overloads, m_call);
        ExprPtr result = callFunction(m_body, overloads, std::move(request));
        // A call with a mistake still leads to what it was meant to call.
        if (isInvalid(*result))
            noteUse(m_context, calledName(m_call), overloads.front()->declaration->name.range);
        return result;
    }

    ExprPtr callEntry(const Entry& entry, CallRequest request)
    {
        if (entry.isRefused)
            return abandon(m_body, request);
        const std::vector<FunctionSymbol*> functions = visibleFunctions(entry);
        if (!functions.empty())
            return callOneOf(functions, std::move(request));
        noteUse(m_context, calledName(m_call), entry, Wanted::Type);
        const Type& type = typeOf(m_context, *entry.type, m_call.callee->range);
        if (!requirePlainArguments(m_body, m_call))
            return abandon(m_body, request);
        return withoutBlock(construct(m_body, type, std::move(request)));
    }

    bool takes(const Entry& entry, const CallRequest& request)
    {
        const std::vector<FunctionSymbol*> functions = visibleFunctions(entry);
        return functions.empty() ? entry.isRefused || hasConstructor(*entry.type)
                                 : canCall(m_body, functions, request);
    }

    /// Of the method's own type, and then outwards, the nearest meaning that takes these arguments
    /// wins. So `Rect(...)` still makes a Rect beside a method or a function of that name.
    ExprPtr callNearest(Overloads siblings, std::span<const Entry* const> entries)
    {
        CallRequest request =
            makeRequest(siblings.empty() ? nullptr : makeReference(*m_body.receiver, m_call.callee->range));
        if (!siblings.empty() && (entries.empty() || canCall(m_body, siblings, request)))
            return callOneOf(siblings, std::move(request));
        ExprPtr receiver = std::move(request.receiver);
        const TypeSymbol* nearest = entries.front()->type;
        const bool isOnlyMeaning =
            (siblings.empty() && entries.size() == 1) || (nearest && nearest->isRelationship());
        for (const Entry* entry : entries) {
            if (isOnlyMeaning || takes(*entry, request))
                return callEntry(*entry, std::move(request));
        }
        if (siblings.empty())
            return callEntry(*entries.front(), std::move(request));
        request.receiver = std::move(receiver);
        return callOneOf(siblings, std::move(request));
    }

    ExprPtr callByName(const syntax::Name& name)
    {
        if (m_call.isLocal)
            return withoutBlock(checkSpawn(m_body, m_call, m_range));
        std::vector<FunctionSymbol*> siblings;
        if (m_body.receiver && m_body.owner->methods.contains(name.text))
            siblings = findMethods(m_body, *m_body.owner->type, name.text);
        std::erase_if(siblings, [](const FunctionSymbol* sibling) { return sibling->isProperty; });
        const std::vector<const Entry*> entries =
            findEntries(m_context, m_body.site, {&name, 1}, Wanted::Callee);
        const bool isFunction = !siblings.empty() || (!entries.empty() && !entries.front()->type);
        if (!isFunction && name.text == "Spawn")
            return withoutBlock(checkSpawn(m_body, m_call, m_range));
        if (!isFunction && name.text == "Send")
            return withoutBlock(checkSend(m_body, nullptr, m_call, m_range));
        if (isFunction || !entries.empty())
            return callNearest(siblings, entries);
        if (isNearbyValue(m_body, name.text))
            return refuseCallee(*checkName(m_body, name));
        if (m_body.owner && m_body.owner->methods.contains(name.text) && refuseInConstant(m_body, m_range))
            return makeInvalid(m_range);

        answerPlainName(m_body, name.text);
        Suggestion nearby(m_context, name.text);
        nearby.consider("Spawn");
        nearby.consider("Send");
        if (m_body.owner) {
            for (const auto& [method, overloads] : m_body.owner->methods)
                nearby.consider(method);
        }
        reportUnknownName(m_context, m_body.site, {&name, 1}, Wanted::Callee, std::move(nearby));
        return giveUp(isMissingFeature({}, name.text));
    }

    /// `Suit.Count()` or `Suit.Values()`.
    ExprPtr describeEnum(TypeSymbol& enumeration, const syntax::Name& member)
    {
        const std::size_t count = membersOf(enumeration).size();
        if (!m_call.arguments.empty())
            return fail(m_context, problem::tooManyArguments, m_call.arguments.front().range, member.text,
                        member.text + "()");
        if (member.text == "Count")
            return makeInteger(intType(), static_cast<std::int64_t>(count), m_range);
        code::Collection values;
        for (std::size_t index = 0; index < count; ++index)
            values.items.push_back(
                makeConstant(enumMemberValue(m_context, enumeration, index, m_range), m_range));
        TypeTable& types = m_context.program.types;
        const Type& type = count == 0 ? types.listOf(*enumeration.type)
                                      : types.arrayOf(*enumeration.type, static_cast<std::uint32_t>(count));
        return makeFolded(type, m_range, std::move(values));
    }

    ExprPtr callStatic(const Owner& owner, const syntax::Name& member)
    {
        const Entry* entry = findStaticEntry(m_body, owner, member.text);
        TypeSymbol* symbol = owner.type ? m_context.symbols.of(*owner.type) : nullptr;
        if (entry && offers(*entry, m_body.site, Wanted::Callee))
            return callEntry(*entry, makeRequest());
        if (member.text == "Load" && isPreludeOwner(m_context, owner, "Scene"))
            return withoutBlock(checkSceneLoad(m_body, m_call, m_range));
        if (member.text == "Start" && isPreludeOwner(m_context, owner, "Session"))
            return withoutBlock(checkSessionStart(m_body, m_call, m_range));
        if (symbol && symbol->role == TypeRole::Enum && (member.text == "Count" || member.text == "Values"))
            return withoutBlock(describeEnum(*symbol, member));
        if (symbol && symbol->isPrelude("Random") && !findMethods(m_body, *owner.type, member.text).empty()) {
            if (refuseInConstant(m_body, m_range))
                return makeInvalid(m_range);
            return callMethod(make(*owner.type, m_call.callee->range, code::AmbientRandom{}), member);
        }
        if (entry)
            reportOtherKind(m_context, *entry, m_body.site,
                            {m_context.quote(m_call.callee->range), m_call.callee->range}, Wanted::Callee);
        else if (hasStaticMember(m_body, owner, member.text) && symbol && symbol->role == TypeRole::Enum)
            m_context.report(problem::notCallable, m_call.callee->range,
                             m_context.quote(m_call.callee->range), owner.name);
        else
            reportUnknownStatic(m_body, owner, member);
        return giveUp(isMissingFeature(owner.name, member.text));
    }

    ExprPtr callMethod(ExprPtr receiver, const syntax::Name& member)
    {
        const Type& type = *receiver->type;
        if (isInvalid(type))
            return giveUp();
        const std::vector<FunctionSymbol*> methods = findMethods(m_body, type, member.text);
        if (!methods.empty() && !methods.front()->isProperty)
            return callOneOf(methods, makeRequest(std::move(receiver)));
        if (isEcsMethod(m_context, type, member.text))
            return withoutBlock(checkEcsMethod(m_body, std::move(receiver), member, m_call, m_range));
        if (type.kind == TypeKind::List && member.text == "Sort")
            return fail(m_context, problem::sortForm, m_range);
        return refuseCallee(*accessMember(m_body, std::move(receiver), member, m_call.callee->range));
    }

    Body& m_body;
    Context& m_context;
    const syntax::CallExpr& m_call;
    SourceRange m_range;
    bool m_hasBlock;
};

} // namespace

ExprPtr checkCall(Body& body, const syntax::CallExpr& call, SourceRange range, bool hasBlock)
{
    ExprPtr result = CallResolver(body, call, range, hasBlock).resolve();
    // A constructor or a built-in form may become a call of some other function.
    if (const auto* made = std::get_if<code::Call>(&result->node); made && body.context.options.references) {
        if (const syntax::Name name = calledName(call); name.text == lastPartOf(made->callee->name))
            noteUse(body.context, name, made->callee->declaredAt);
    }
    return result;
}

} // namespace tidepool::checker
