#pragma once

#include "core/ir/ir.h"

#include <functional>

namespace tidepool::ir {

/// Appends instructions to a function. Lowering and the passes both write through it.
class Builder {
public:
    using Steps = std::function<void()>;

    /// What a scope keeps alive.
    enum class Keeps : std::uint8_t { Temporaries, Variables };

    explicit Builder(Function& function) : m_function(function) {}

    Function& function() { return m_function; }

    /// A variable that no scope releases: a plain value, or a borrowed one.
    Place scratch(const Type& type, std::string name = {});
    /// Lasts to the end of the innermost scope.
    Place temporary(const Type& type);
    /// Lasts to the end of the innermost scope that keeps variables.
    Place variable(const Type& type, std::string name);

    Place constant(Value value);
    Place zero(const Type& type) { return constant(Value::zero(type)); }
    /// Of any type that is stored as an integer.
    Place integer(const Type& type, std::int64_t value);
    Place int32(std::int64_t value) { return integer(builtin::type(TypeKind::Int), value); }
    Place description(const Type& type);
    bool isConstant(Place place) const { return m_function[place.variable].constant.type() != nullptr; }
    /// One field of the ExecutionState.
    static Place stateField(const Type& type, std::size_t offset);
    /// The variable that receives this binding of a routine.
    Place bind(const Binding& binding, std::string name);

    void emit(Instruction instruction) { m_block->push_back(std::move(instruction)); }
    void copy(Place target, Place source) { emit(Copy{target, source}); }
    void copyBits(Place target, Place source) { emit(Copy{target, source, true}); }
    /// A temporary copy, which later writes to `place` leave alone.
    Place snapshot(Place place);
    /// The result has the first operand's type, or is a bool for a comparison.
    Place compute(Operation operation, std::vector<Place> operands);
    Place convert(const Type& type, Place source);
    Place locate(Place place, Use use, std::optional<Place> index = {});
    Place probe(Probe::Question question, Place subject);
    /// Calls a native that cannot fault.
    void callSupport(std::string symbol, std::vector<Argument> arguments, std::optional<Place> result = {});

    void branch(Place condition, const Steps& whenTrue, const Steps& whenFalse = {});
    void leaveUnless(Place condition, Label label);
    void scope(Label label, const Steps& body, const Steps& exit = {});
    /// A scope that nothing leaves by its label.
    void scope(Keeps keeps, const Steps& body);

    /// The instructions that `steps` emits, taken aside.
    Block capture(const Steps& steps);
    /// Calls `replace` for each instruction at any depth, inner ones first, to emit what takes its place.
    void rewrite(Block& block, const std::function<void(Instruction&)>& replace);

    /// The next instruction's index in the current block.
    std::size_t position() const { return m_block->size(); }
    void insert(std::size_t position, Instruction instruction);

private:
    struct OpenScope {
        Keeps keeps;
        std::vector<VariableId> owned;
    };

    Scope captureScope(Label label, Keeps keeps, const Steps& body);

    Function& m_function;
    Block* m_block = &m_function.body;
    std::vector<OpenScope> m_scopes;
};

inline Argument byValue(Place place)
{
    return {place, std::nullopt};
}

inline Argument byAddress(Place place, Use use = Use::Read)
{
    return {place, use};
}

} // namespace tidepool::ir
