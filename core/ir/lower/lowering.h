#pragma once

#include "core/ir/builder.h"
#include "core/lang/program/program.h"

#include <unordered_map>

namespace tidepool::ir {

/// Gives each function that is called its place in the module, and remembers it for lowering.
class FunctionTable {
public:
    explicit FunctionTable(Module& module) : m_module(module) {}

    FunctionId idOf(const code::Function& function);
    /// One that has an id and no body yet, or null.
    const code::Function* takePending();

    /// The start of a task's frame: a field for each parameter that the task keeps a copy of.
    const Type& argumentsOf(const code::Function& task);

private:
    Module& m_module;
    std::unordered_map<const code::Function*, FunctionId> m_ids;
    std::vector<const code::Function*> m_pending;
};

/// Whether a task keeps a copy of this parameter.
bool isKeptByTask(const code::Function::Parameter& parameter);

/// A place whose indexes have been worked out, but whose containers have not been entered: code
/// that runs in between may still move their elements.
struct Path {
    struct Field {
        std::size_t field;
    };
    struct Index {
        Place index;
        SourceRange range;
    };

    Place root;
    std::vector<std::variant<Field, Index>> steps;
    /// For a swizzle: the lanes it picks from the vector at the end of the steps, and their type.
    std::vector<std::size_t> lanes;
    const Type* swizzled = nullptr;
};

/// Where `break`, `continue` and `return` go from the current statement.
struct Exits {
    Label onBreak{};
    Label onContinue{};
    Label onReturn{};
    std::optional<Place> result;
};

/// What the parts of lowering share while they work on one function.
struct Lowering {
    const Program& program;
    Module& module;
    FunctionTable& functions;
    Builder build;

    std::unordered_map<const code::Variable*, Place> places;
    Exits exits;
    Place thisEntity = Builder::stateField(builtin::type(TypeKind::Entity), offsetof(ExecutionState, entity));
    /// The target of the assignment whose value is being lowered.
    const Path* assignedTo = nullptr;
    /// Counts what may have changed a variable, so that earlier operands can be copied out of its way.
    int writeCount = 0;

    Place declare(const code::Variable& variable);
    /// The range if it is in the game's own code, else nowhere.
    SourceRange blamed(SourceRange range) const;
    /// Calls a native that may fault. A result that is no scalar goes through a last argument.
    void callNative(std::string symbol, std::vector<Argument> arguments, SourceRange range,
                    std::optional<Place> result = {});
    /// Room for a C++ structure that a native reads.
    Place scratchMemory(std::size_t bytes);
    Place scratch(TypeKind kind) { return build.scratch(builtin::type(kind)); }
};

/// Makes `result` the call's result, by whichever route its type takes.
void receive(Call& call, Place result);

} // namespace tidepool::ir
