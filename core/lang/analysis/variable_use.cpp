#include "core/lang/analysis/variable_use.h"

#include "core/lang/analysis/walker.h"

#include <utility>

namespace tidepool::analysis {
namespace {

class UseFinder final : public code::Walker {
public:
    UseFinder(VariableUses& others, std::unordered_map<const code::Variable*, VariableUse>& uses)
        : m_others(others), m_uses(uses)
    {}

private:
    /// The variable that a place lies in, and which of its fields.
    struct Root {
        const code::Variable* variable = nullptr;
        std::optional<std::size_t> field;
    };

    bool enter(const code::Stmt& statement) override
    {
        if (const auto* rows = std::get_if<code::ForEachRow>(&statement.node)) {
            m_uses[rows->query].isRead = true;
        } else if (const auto* sort = std::get_if<code::Sort>(&statement.node)) {
            const Root list = walkToRoot(*sort->list);
            read(list);
            write(list);
            walk(sort->comesFirst);
            return false;
        }
        return true;
    }

    bool enter(const code::Expr& expression) override
    {
        const auto& node = expression.node;
        if (std::holds_alternative<code::VariableRef>(node) || std::holds_alternative<code::FieldRef>(node))
            read(walkToRoot(expression));
        else if (std::holds_alternative<code::TargetValue>(node))
            touch(m_target, &VariableUse::fieldsRead);
        else if (const auto* assign = std::get_if<code::Assign>(&node))
            walkAssign(*assign);
        else if (const auto* call = std::get_if<code::Call>(&node))
            walkCall(*call);
        else if (const auto* use = std::get_if<code::ComponentCall>(&node))
            walkComponentCall(*use);
        else
            return true;
        return false;
    }

    void walkAssign(const code::Assign& assign)
    {
        const Root target = walkToRoot(*assign.target);
        write(target);
        if (assign.gives != code::Assign::Gives::Nothing)
            read(target);
        const Root outer = std::exchange(m_target, target);
        walk(*assign.value);
        m_target = outer;
    }

    void walkCall(const code::Call& call)
    {
        for (const auto& [parameter, value] : call.arguments) {
            const Root root = walkToRoot(*value);
            const code::Access access = call.callee->parameters[parameter].variable->access;
            const bool isWholeStruct = root.variable && !root.field && value->type->kind == TypeKind::Struct;
            const VariableUse* inCallee =
                isWholeStruct ? m_others.ofParameter(*call.callee, parameter) : nullptr;
            if (inCallee && access != code::Access::Out) {
                handOver(m_uses[root.variable], *inCallee, access);
                continue;
            }
            if (access != code::Access::Out)
                read(root);
            if (access != code::Access::Read)
                write(root);
        }
        if (call.block)
            walk(*call.block);
    }

    static void handOver(VariableUse& use, const VariableUse& inCallee, code::Access access)
    {
        use.isRead = true;
        use.isWritten |= access == code::Access::Mutable;
        use.fieldsRead.insert(inCallee.fieldsRead.begin(), inCallee.fieldsRead.end());
        use.fieldsWritten.insert(inCallee.fieldsWritten.begin(), inCallee.fieldsWritten.end());
    }

    void walkComponentCall(const code::ComponentCall& call)
    {
        using Verb = code::ComponentCall::Verb;
        if (call.verb == Verb::Set)
            write({call.world});
        else
            read({call.world});
        walk(*call.entity);
        if (call.verb == Verb::TryGet)
            write(walkToRoot(*call.value));
        else if (call.value)
            walk(*call.value);
    }

    /// Walks what a place only reads, such as its indexes. What is no place has no root.
    Root walkToRoot(const code::Expr& place)
    {
        if (const auto* reference = std::get_if<code::VariableRef>(&place.node))
            return {reference->variable};
        if (const auto* reference = std::get_if<code::FieldRef>(&place.node)) {
            Root root = walkToRoot(*reference->base);
            if (std::holds_alternative<code::VariableRef>(reference->base->node))
                root.field = reference->field;
            return root;
        }
        if (const auto* swizzle = std::get_if<code::Swizzle>(&place.node))
            return walkToRoot(*swizzle->base);
        if (const auto* element = std::get_if<code::Element>(&place.node)) {
            walk(*element->index);
            return walkToRoot(*element->container);
        }
        walk(place);
        return {};
    }

    void read(Root root)
    {
        m_uses[root.variable].isRead = true;
        touch(root, &VariableUse::fieldsRead);
    }

    void write(Root root)
    {
        m_uses[root.variable].isWritten = true;
        touch(root, &VariableUse::fieldsWritten);
    }

    void touch(Root root, std::set<std::size_t> VariableUse::* fields)
    {
        if (!root.variable || root.variable->type->kind != TypeKind::Struct)
            return;
        const std::size_t end = root.field ? *root.field + 1 : root.variable->type->fields.size();
        for (std::size_t field = root.field.value_or(0); field < end; ++field)
            (m_uses[root.variable].*fields).insert(field);
    }

    VariableUses& m_others;
    std::unordered_map<const code::Variable*, VariableUse>& m_uses;
    /// Of the innermost Assign.
    Root m_target;
};

} // namespace

const VariableUse& VariableUses::of(const code::Body& body, const code::Variable& variable)
{
    return survey(body).uses[&variable];
}

const VariableUse* VariableUses::ofParameter(const code::Function& callee, std::size_t parameter)
{
    // Each body on the way may be as deep as the parser allows, and they all share one stack.
    constexpr int deepestChain = 6;
    if (callee.binding != code::Function::Binding::Body || m_depth > deepestChain)
        return nullptr;
    Survey& found = survey(callee.body);
    return found.isComplete ? &found.uses[callee.parameters[parameter].variable] : nullptr;
}

VariableUses::Survey& VariableUses::survey(const code::Body& body)
{
    const auto [entry, isNew] = m_surveys.try_emplace(&body);
    Survey& found = entry->second;
    if (isNew) {
        ++m_depth;
        UseFinder(*this, found.uses).walk(body.block);
        --m_depth;
        found.isComplete = true;
    }
    return found;
}

} // namespace tidepool::analysis
