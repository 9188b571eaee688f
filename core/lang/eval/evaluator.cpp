#include "core/lang/eval/evaluator.h"

#include "core/base/overloaded.h"
#include "core/ecs/values/grid.h"
#include "core/ecs/values/list.h"
#include "core/ecs/values/map.h"
#include "core/ecs/values/printing.h"
#include "core/ecs/values/text.h"
#include "core/lang/eval/operations.h"
#include "core/lang/program/function.h"

#include <deque>
#include <utility>

namespace tidepool::eval {
namespace {

/// Ends the evaluation.
struct NotConstant {};

/// How a statement was left.
enum class Exit : std::uint8_t { Next, Break, Continue, Return };

void require(bool holds)
{
    if (!holds)
        throw NotConstant{};
}

/// Runs as much of the language as constants and the prelude's Math are written in.
class Evaluator {
public:
    explicit Evaluator(std::size_t& textBytes) : m_textBytes(textBytes) {}

    Value evaluate(const code::Expr& expression)
    {
        require(--m_stepsLeft > 0);
        return std::visit([&](const auto& node) { return valueOf(node, *expression.type); }, expression.node);
    }

private:
    struct Binding {
        const code::Variable* variable;
        std::byte* place;
        /// What `place` points to, unless it is a caller's variable.
        Value owned;
    };

    /// One call. A deque, because places point into it.
    using Frame = std::deque<Binding>;

    static Value valueOf(const code::Constant& constant, const Type&) { return constant.value; }

    Value valueOf(const code::VariableRef& reference, const Type& type)
    {
        return Value(ValueView{&type, placeOf(*reference.variable)});
    }

    Value valueOf(const code::TargetValue&, const Type& type) { return Value(ValueView{&type, m_target}); }

    Value valueOf(const code::FieldRef& reference, const Type&)
    {
        return Value(evaluate(*reference.base).view().field(reference.field));
    }

    Value valueOf(const code::Swizzle& swizzle, const Type& type)
    {
        const Value base = evaluate(*swizzle.base);
        Value value = Value::zero(type);
        for (std::size_t lane = 0; lane < swizzle.lanes.size(); ++lane)
            setLane(value, lane, laneOf(base.view(), swizzle.lanes[lane]));
        return value;
    }

    Value valueOf(const code::Element& element, const Type& type)
    {
        const Value container = evaluate(*element.container);
        if (const Type& grid = *container.type(); grid.kind == TypeKind::Grid) {
            const std::byte* cell =
                GridReader(container.view()).find(gridPointOf(grid, evaluate(*element.index).bytes()));
            return cell ? Value(ValueView{&type, cell}) : Value::zero(type);
        }
        const ListReader items = itemsOf(container);
        const std::int64_t index = integerOf(evaluate(*element.index).view());
        return index >= 0 && index < items.count() ? Value(items[static_cast<int>(index)])
                                                   : Value::zero(type);
    }

    Value valueOf(const code::Count& count, const Type& type)
    {
        const Value container = evaluate(*count.container);
        if (container.type()->kind == TypeKind::Text)
            return integerValue(type, reinterpret_cast<const Text*>(container.bytes())->length());
        return integerValue(type, itemsOf(container).count());
    }

    Value valueOf(const code::Operate& node, const Type& type)
    {
        std::vector<Value> operands;
        operands.reserve(node.operands.size());
        for (const code::ExprPtr& operand : node.operands)
            operands.push_back(evaluate(*operand));
        return operate(node.operation, operands, type);
    }

    Value valueOf(const code::Conditional& choice, const Type&)
    {
        return evaluate(holds(*choice.condition) ? *choice.whenTrue : *choice.whenFalse);
    }

    Value valueOf(const code::Convert& node, const Type& type)
    {
        return convert(evaluate(*node.operand).view(), type);
    }

    Value valueOf(const code::Compose& compose, const Type& type)
    {
        Value value = Value::zero(type);
        std::size_t next = 0;
        for (const code::ExprPtr& part : compose.parts) {
            const Value lanes = evaluate(*part);
            const std::size_t count = (compose.parts.size() == 1 ? type : *part->type).leaves.size();
            for (std::size_t lane = 0; lane < count; ++lane)
                setLane(value, next++, laneOf(lanes.view(), lane));
        }
        return value;
    }

    Value valueOf(const code::Record& record, const Type& type)
    {
        Value value = Value::defaultOf(type);
        for (const auto& [field, initial] : record.initializers)
            value.setField(field, evaluate(*initial).view());
        return value;
    }

    Value valueOf(const code::Collection& collection, const Type& type)
    {
        Value value = Value::zero(type);
        for (std::size_t index = 0; index < collection.items.size(); ++index) {
            const Value item = evaluate(*collection.items[index]);
            if (type.kind == TypeKind::Array)
                assignValue(*type.element, value.bytes() + index * type.element->size, item.bytes());
            else if (type.kind == TypeKind::List)
                require(ListWriter(type, value.bytes()).add(item.bytes()));
            else
                require(MapWriter(type, value.bytes()).add(item.bytes()) != MapWriter::Insertion::TooBig);
        }
        return value;
    }

    Value valueOf(const code::Interpolation& interpolation, const Type& type)
    {
        std::string text;
        for (const auto& part : interpolation.parts) {
            require(m_textBytes <= textByteLimit);
            const std::size_t before = text.size();
            appendValue(text, evaluate(*part.value).view(), {part.format, part.digits});
            m_textBytes += text.size() - before;
        }
        require(m_textBytes <= textByteLimit);
        return Value::of(type, Text(text));
    }

    Value valueOf(const code::Assign& assign, const Type&)
    {
        const Type& type = *assign.target->type;
        std::byte* place = placeOf(*assign.target);
        const Value old(ValueView{&type, place});
        const std::byte* outer = std::exchange(m_target, old.bytes());
        Value value = evaluate(*assign.value);
        m_target = outer;
        assignValue(type, place, value.bytes());
        return assign.gives == code::Assign::Gives::OldValue ? old : value;
    }

    Value valueOf(const code::Sequence& sequence, const Type&)
    {
        require(run(sequence.statements) == Exit::Next);
        return sequence.result ? evaluate(*sequence.result) : Value();
    }

    Value valueOf(const code::Call& call, const Type& type)
    {
        const code::Function& callee = *call.callee;
        require(callee.binding != code::Function::Binding::Native && !call.block);

        std::vector<Value> values(callee.parameters.size());
        Frame frame;
        bool isByLane = false;
        for (const auto& [parameter, argument] : call.arguments) {
            const code::Variable& variable = *callee.parameters[parameter].variable;
            if (variable.access == code::Access::Read)
                values[parameter] = evaluate(*argument);
            else
                frame.push_back({&variable, placeOf(*argument)});
            isByLane |= argument->type != variable.type;
        }
        if (callee.binding == code::Function::Binding::Intrinsic)
            return operate(callee.operation, values, type);
        return isByLane ? callByLane(callee, values, type) : callBody(callee, values, std::move(frame));
    }

    // These need a world.
    static Value valueOf(const code::Invalid&, const Type&) { throw NotConstant{}; }
    static Value valueOf(const code::This&, const Type&) { throw NotConstant{}; }
    static Value valueOf(const code::AmbientRandom&, const Type&) { throw NotConstant{}; }
    static Value valueOf(const code::Spawn&, const Type&) { throw NotConstant{}; }
    static Value valueOf(const code::ComponentCall&, const Type&) { throw NotConstant{}; }
    static Value valueOf(const code::Send&, const Type&) { throw NotConstant{}; }

    Value callByLane(const code::Function& callee, std::span<const Value> arguments, const Type& type)
    {
        Value result = Value::zero(type);
        std::vector<Value> scalars(arguments.size());
        for (std::size_t lane = 0; lane < type.leaves.size(); ++lane) {
            for (std::size_t index = 0; index < arguments.size(); ++index)
                scalars[index] = Value(laneOf(arguments[index].view(), lane));
            setLane(result, lane, callBody(callee, scalars, {}).view());
        }
        return result;
    }

    /// `frame` holds the `mut` and `out` parameters, and `values` the others.
    Value callBody(const code::Function& callee, std::span<Value> values, Frame frame)
    {
        for (std::size_t index = 0; index < values.size(); ++index) {
            if (values[index].type())
                frame.push_back({callee.parameters[index].variable, values[index].bytes()});
        }
        require(--m_callsLeft > 0);
        Frame* caller = std::exchange(m_frame, &frame);
        const Exit exit = run(callee.body.block.statements);
        m_frame = caller;
        ++m_callsLeft;

        // A function with a result ends otherwise only if its body has errors.
        require(exit == Exit::Return || callee.result->kind == TypeKind::Opaque);
        return std::exchange(m_returned, {});
    }

    Exit run(const std::vector<code::Stmt>& statements)
    {
        for (const code::Stmt& statement : statements) {
            if (const Exit exit = run(statement); exit != Exit::Next)
                return exit;
        }
        return Exit::Next;
    }

    Exit run(const code::Stmt& statement)
    {
        return std::visit(
            Overloaded{
                [&](const code::Block& block) { return run(block.statements); },
                [&](const code::Declare& declare) { return runDeclare(declare); },
                [&](const code::Evaluate& node) {
                    evaluate(*node.expression);
                    return Exit::Next;
                },
                [&](const code::If& choice) {
                    return run((holds(*choice.condition) ? choice.whenTrue : choice.whenFalse).statements);
                },
                [&](const code::Loop& loop) { return runLoop(loop); },
                [](const code::Break&) { return Exit::Break; },
                [](const code::Continue&) { return Exit::Continue; },
                [&](const code::Return& node) {
                    m_returned = node.value ? evaluate(*node.value) : Value();
                    return Exit::Return;
                },
                [](const code::ForEach&) -> Exit { throw NotConstant{}; },
                [](const code::ForEachRow&) -> Exit { throw NotConstant{}; },
                [](const code::Switch&) -> Exit { throw NotConstant{}; },
                [](const code::Sort&) -> Exit { throw NotConstant{}; },
                [](const code::RunBlock&) -> Exit { throw NotConstant{}; },
                [](const code::Defer&) -> Exit { throw NotConstant{}; },
            },
            statement.node);
    }

    Exit runDeclare(const code::Declare& declare)
    {
        Value value = declare.value ? evaluate(*declare.value) : Value::defaultOf(*declare.variable->type);
        Binding& binding = m_frame->emplace_back(Binding{declare.variable, nullptr, std::move(value)});
        binding.place = binding.owned.bytes();
        return Exit::Next;
    }

    Exit runLoop(const code::Loop& loop)
    {
        while (!loop.condition || holds(*loop.condition)) {
            require(--m_stepsLeft > 0);
            const std::size_t variables = m_frame->size();
            const Exit exit = run(loop.body.statements);
            m_frame->resize(variables);
            if (exit == Exit::Break || exit == Exit::Return)
                return exit == Exit::Break ? Exit::Next : exit;
            if (loop.step)
                evaluate(*loop.step);
        }
        return Exit::Next;
    }

    std::byte* placeOf(const code::Variable& variable)
    {
        for (auto binding = m_frame->rbegin(); binding != m_frame->rend(); ++binding) {
            if (binding->variable == &variable)
                return binding->place;
        }
        throw NotConstant{};
    }

    std::byte* placeOf(const code::Expr& place)
    {
        if (const auto* reference = std::get_if<code::VariableRef>(&place.node))
            return placeOf(*reference->variable);
        if (const auto* reference = std::get_if<code::FieldRef>(&place.node))
            return placeOf(*reference->base) + reference->base->type->fields[reference->field].offset;
        throw NotConstant{};
    }

    bool holds(const code::Expr& condition) { return evaluate(condition).view().as<bool>(); }

    static ListReader itemsOf(const Value& container)
    {
        require(container.type()->isListOrArray());
        return ListReader(container.view());
    }

    Frame m_outermost;
    Frame* m_frame = &m_outermost;
    /// What the target of the innermost Assign held.
    const std::byte* m_target = nullptr;
    Value m_returned;
    std::size_t& m_textBytes;
    int m_stepsLeft = 10'000'000;
    int m_callsLeft = 32;
};

} // namespace
} // namespace tidepool::eval

namespace tidepool {

std::optional<Value> evaluate(const code::Expr& expression)
{
    std::size_t textBytes = 0;
    return evaluate(expression, textBytes);
}

std::optional<Value> evaluate(const code::Expr& expression, std::size_t& textBytes)
{
    if (const auto* constant = std::get_if<code::Constant>(&expression.node))
        return constant->value;
    try {
        return eval::Evaluator(textBytes).evaluate(expression);
    } catch (const eval::NotConstant&) {
        return std::nullopt;
    }
}

} // namespace tidepool
