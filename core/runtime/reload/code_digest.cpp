#include "core/runtime/reload/code_digest.h"

#include "core/base/hasher.h"
#include "core/base/overloaded.h"
#include "core/ecs/values/comparison.h"
#include "core/lang/program/operands.h"

#include <map>

namespace tidepool {
namespace {

class CodeDigester {
public:
    enum class Reach : bool { InlinedCalls, AllCalls };

    CodeDigester(const Program& program, Reach reach) : m_program(program), m_reach(reach) {}

    std::uint64_t digestOf(const code::Function& function)
    {
        addSignature(function);
        follow(function);
        return finish();
    }

    std::uint64_t digestOf(const code::Routine& routine)
    {
        for (const code::RoutineParameter& parameter : routine.parameters)
            add(parameter);
        add(routine.body.block);
        return finish();
    }

private:
    std::uint64_t finish()
    {
        while (!m_pending.empty()) {
            const code::Function* function = m_pending.back();
            m_pending.pop_back();
            for (const code::Function::Parameter& parameter : function->parameters)
                add(parameter.variable);
            add(function->body.block);
        }
        return m_hasher.digest();
    }

    void follow(const code::Function& function)
    {
        if (m_numbers.try_emplace(&function, m_numbers.size()).second)
            m_pending.push_back(&function);
    }

    void addSignature(const code::Function& function)
    {
        m_hasher.addText(function.name);
        for (const code::Function::Parameter& parameter : function.parameters) {
            add(parameter.variable->type);
            m_hasher.add(parameter.variable->access);
        }
    }

    void add(const Type* type) { m_hasher.addText(type ? std::string_view(type->name) : ""); }

    void add(const code::Variable* variable)
    {
        add(variable ? variable->type : nullptr);
        m_hasher.add(m_numbers.try_emplace(variable, m_numbers.size()).first->second);
    }

    void add(const code::RoutineParameter& parameter)
    {
        m_hasher.add(parameter.kind);
        add(parameter.type);
        add(parameter.variable);
        if (parameter.target)
            m_hasher.addText(parameter.target->text);
        for (const code::RoutineParameter& part : parameter.query)
            add(part);
    }

    void add(const code::Block& block) { add(block.statements); }

    void add(const std::vector<code::Stmt>& statements)
    {
        m_hasher.add(statements.size());
        for (const code::Stmt& statement : statements)
            add(statement);
    }

    void add(const code::ExprPtr& expression)
    {
        m_hasher.add(expression != nullptr);
        if (expression)
            add(*expression);
    }

    template <class... Parts>
    void addAll(const Parts&... parts)
    {
        (add(parts), ...);
    }

    void add(const code::Stmt& statement)
    {
        using namespace code;
        m_hasher.add(statement.node.index());
        std::visit(Overloaded{
                       [&](const Block& node) { add(node); },
                       [&](const Declare& node) { addAll(node.variable, node.value); },
                       [&](const Evaluate& node) { add(node.expression); },
                       [&](const If& node) { addAll(node.condition, node.whenTrue, node.whenFalse); },
                       [&](const Loop& node) { addAll(node.condition, node.body, node.step); },
                       [&](const ForEach& node) {
                           m_hasher.add(node.isParallel);
                           addAll(node.source, node.item, node.mapped, node.body);
                       },
                       [&](const ForEachRow& node) {
                           for (const Variable* component : node.components)
                               add(component);
                           addAll(m_program.queryOf(*node.query), node.entity, node.body);
                       },
                       [&](const Switch& node) { addSwitch(node); },
                       [&](const Sort& node) { addAll(node.list, node.first, node.second, node.comesFirst); },
                       [](const Break&) {},
                       [](const Continue&) {},
                       [&](const Return& node) { add(node.value); },
                       [](const RunBlock&) {},
                       [&](const Defer& node) { add(node.call); },
                   },
                   statement.node);
    }

    void addSwitch(const code::Switch& node)
    {
        add(node.subject);
        for (const code::Switch::Section& section : node.sections) {
            // A narrower subject takes the low bytes.
            for (const std::int64_t label : section.labels)
                hashByNames(m_hasher, Value::of(*node.subject->type, label).view());
            m_hasher.add(section.isDefault);
            add(section.body);
        }
    }

    void add(const code::Expr& expression)
    {
        m_hasher.add(expression.node.index());
        add(expression.type);
        addAllButOperands(expression);
        std::size_t count = 0;
        code::forEachOperand(expression, [&](const code::Expr& operand) {
            add(operand);
            ++count;
        });
        m_hasher.add(count);
    }

    void addAllButOperands(const code::Expr& expression)
    {
        using namespace code;
        std::visit(
            Overloaded{
                [&](const Constant& node) { hashByNames(m_hasher, node.value.view()); },
                [&](const VariableRef& node) { add(node.variable); },
                [&](const FieldRef& node) { m_hasher.addText(node.base->type->fields[node.field].name); },
                [&](const Swizzle& node) {
                    for (const std::size_t lane : node.lanes)
                        m_hasher.add(lane);
                },
                [&](const Operate& node) { m_hasher.add(node.operation); },
                [&](const Record& node) {
                    for (const Record::Initializer& initializer : node.initializers)
                        m_hasher.addText(expression.type->fields[initializer.field].name);
                },
                [&](const Interpolation& node) {
                    for (const Interpolation::Part& part : node.parts)
                        m_hasher.add(std::array<int, 2>{part.format, part.digits});
                },
                [&](const Assign& node) { m_hasher.add(node.gives); },
                [&](const Call& node) { addCall(node); },
                [&](const Sequence& node) { add(node.statements); },
                [&](const Spawn& node) { addSite(m_program.spawnSites[node.site]); },
                [&](const ComponentCall& node) {
                    m_hasher.add(node.verb);
                    m_hasher.add(node.isPrevious);
                    add(m_program[node.component].type);
                },
                [](const Send&) {},
                [](const Invalid&) {},
                [](const Element&) {},
                [](const Count&) {},
                [](const This&) {},
                [](const AmbientRandom&) {},
                [](const Conditional&) {},
                [](const Convert&) {},
                [](const Compose&) {},
                [](const Collection&) {},
                [](const TargetValue&) {},
            },
            expression.node);
    }

    void addCall(const code::Call& call)
    {
        addSignature(*call.callee);
        m_hasher.add(call.isAwaited);
        for (const code::Call::Argument& argument : call.arguments)
            m_hasher.add(argument.parameter);
        if (call.block)
            add(*call.block);
        if (m_reach == Reach::AllCalls || call.isAwaited || call.callee->takesBlock)
            follow(*call.callee);
    }

    void addSite(const Program::SpawnSite& site)
    {
        m_hasher.add(site.kind);
        if (site.instance)
            m_hasher.addText(m_program.prefabs[site.instance->prefab].name);
    }

    const Program& m_program;
    Reach m_reach;
    Hasher m_hasher;
    /// Variables and functions, in the order that they were first met.
    std::map<const void*, std::size_t> m_numbers;
    std::vector<const code::Function*> m_pending;
};

} // namespace

std::uint64_t digestOfTask(const Program& program, const code::Function& function)
{
    return CodeDigester(program, CodeDigester::Reach::InlinedCalls).digestOf(function);
}

std::uint64_t digestOfRoutine(const Program& program, const code::Routine& routine)
{
    return CodeDigester(program, CodeDigester::Reach::AllCalls).digestOf(routine);
}

void hashByNames(Hasher& hasher, ValueView value)
{
    if (!value.type)
        return;
    if (const Enumerator* member = value.type->kind == TypeKind::Enum ? findEnumerator(value) : nullptr)
        return hasher.addText(member->name);
    if (value.type->kind != TypeKind::Struct)
        return hashValue(hasher, value);
    const Value defaults = Value::defaultOf(*value.type);
    std::map<std::string_view, ValueView> given;
    for (std::size_t index = 0; index < value.type->fields.size(); ++index) {
        // Which member of an enum is the default changes with their order.
        if (value.field(index).type->kind == TypeKind::Enum ||
            !areIdentical(value.field(index), defaults.view().field(index)))
            given.emplace(value.type->fields[index].name, value.field(index));
    }
    for (const auto& [name, field] : given) {
        hasher.addText(name);
        hashByNames(hasher, field);
    }
}

} // namespace tidepool
