#pragma once

#include "core/ecs/values/type_table.h"
#include "core/ir/abi.h"
#include "core/ir/lookup_abi.h"
#include "core/lang/program/routine.h"

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

/// A small typed, structured form of a program, between the checker and the JIT.
///
/// Instructions read and write places. There are no expressions and no jumps: control only ever
/// leaves an enclosing scope. Each pass in passes/ removes one convenience, until what is left
/// translates to machine code without any decision to make.
namespace tidepool::ir {

enum class VariableId : std::uint32_t {};
enum class FunctionId : std::uint32_t {};
enum class Label : std::uint32_t {};

/// Every function's first parameter: the address of the ExecutionState.
inline constexpr VariableId stateVariable{0};
/// The label of every function's outermost scope.
inline constexpr Label functionLabel{0};

/// The type of a raw pointer.
const Type& addressType();

struct Variable {
    enum class Memory : std::uint8_t {
        Plain,
        Unchanging, ///< It stays the same until the game's code returns to the runtime.
        Published,  ///< Another thread may store to it. Who sees that also sees what was stored before.
    };

    const Type* type;
    /// Empty for a temporary.
    std::string name;
    /// Has a type only if the variable is a constant.
    Value constant;
    /// For an address: while the function runs, nothing else reaches what it points to.
    bool isUnaliased = false;
    /// For an address: if not null, a value of this type can always be read there.
    const Type* readable = nullptr;
    /// For an address: what it points to.
    Memory memory = Memory::Plain;
};

/// A value at an offset in a variable or, if indirect, in the memory that the variable points to.
struct Place {
    VariableId variable;
    const Type* type;
    std::uint32_t offset = 0;
    bool isIndirect = false;

    Place part(const Type& partType, std::size_t partOffset) const
    {
        return {variable, &partType, offset + static_cast<std::uint32_t>(partOffset), isIndirect};
    }
    Place field(std::size_t index) const
    {
        return part(*type->fields[index].type, type->fields[index].offset);
    }
    Place leaf(std::size_t index) const
    {
        return part(*type->leaves[index].type, type->leaves[index].offset);
    }
    /// What this whole variable, an address, points to.
    Place pointee(const Type& pointeeType) const { return {variable, &pointeeType, 0, true}; }
};

enum class Use : std::uint8_t { Read, Write };

struct Instruction;
using Block = std::vector<Instruction>;

/// Assigns: the target held a valid value, and becomes an owner of the source's text and containers.
struct Copy {
    Place target;
    Place source;
    /// Only moves bytes. After countReferences, that is all any copy does.
    bool isBitwise = false;
};

/// Lane by lane until splitAggregates, like Convert and a Call whose result is a vector.
struct Compute {
    Place target;
    Operation operation;
    std::vector<Place> operands;
};

struct Convert {
    Place target;
    Place source;
};

/// Takes the address of a place or, with an index, of a later one in a packed row of them.
struct Locate {
    Place target;
    Place place;
    Use use;
    std::optional<Place> index;
};

/// Answers a question about something that changes behind the code's back.
struct Probe {
    enum class Question : std::uint8_t { IsStopped, IsStackLow, IsShared };

    Place target;
    Question question;
    /// The ExecutionState's field, or the address of a HeapObject.
    Place subject;
};

struct Argument {
    Place place;
    /// Passes the place's address, for this use, instead of its value.
    std::optional<Use> byAddress;
};

/// The callee also gets the state, before its arguments.
struct Call {
    /// A function of the module, or the symbol of a native.
    std::variant<FunctionId, std::string> callee;
    std::vector<Argument> arguments;
    /// A scalar. Any other result is written through the last argument.
    std::optional<Place> result;
    /// Nowhere inside the prelude, so that a fault is blamed on the game's own line.
    SourceRange range;
    bool mayFault = true;
    /// It may look at any entity's components.
    bool readsWorld = false;
    /// Until inlineBlocks: the trailing block.
    std::optional<Block> block;
};

/// Until expandLookups: asks whether any entity has a component, which is not a relationship.
struct Lookup {
    Place found;
    Place entity;
    LookupSource source;
    ComponentId component;
    /// A whole plain component, which is copied only if the entity has one.
    std::optional<Place> value;
    /// What is done to the entity's. Writing leaves its `local` fields as they are.
    Use use = Use::Read;
};

/// Until inlineBlocks: runs the trailing block that the function was given.
struct RunBlock {};

/// In a task: returns at once, past every exit. The next call goes on from here.
struct Suspend {
    /// Counted from 1, by makeTasksResumable.
    std::uint32_t point = 0;
};

/// Begins a task: goes to the Suspend with this point, or on for 0.
struct Resume {
    Place point;
};

struct If {
    Place condition;
    Block whenTrue;
    Block whenFalse;
};

struct Scope {
    Label label;
    Block body;
    /// Until expandExits: runs however the body ends, faults included.
    Block exit;
    /// Until countReferences: the variables whose text and containers end with the scope.
    std::vector<VariableId> owned;
    /// It only seeds the random numbers of a run, so code that takes none can do without it.
    bool isSeeding = false;
};

/// Goes to the end of the innermost enclosing scope with this label.
struct Leave {
    Label label;
};

/// Repeats until something leaves it.
struct Loop {
    Block body;
    SourceRange range;
    /// The most rounds it can run, when that is known.
    std::optional<std::int64_t> roundLimit;
    /// It neither counts nor walks a container, so it is the likely cause of a hang.
    bool isOpenEnded = false;
    /// The optimiser is to write out every round.
    bool isUnrolled = false;
};

/// Runs for each row in [begin, end) of one chunk.
struct RowLoop {
    /// A variable that stands for the row's value of one component parameter.
    struct Component {
        VariableId variable;
        std::uint32_t parameter;
    };

    /// A variable that begins each row as zero, and whose last value goes to that row of an array.
    struct Output {
        Place variable;
        /// The array's address.
        Place cells;
    };

    Place row;
    Place begin;
    Place end;
    /// Until bindColumns, which gives the body its loads and stores.
    std::vector<Component> components;
    std::vector<Output> outputs;
    VariableId entity;
    /// The address of the chunk's mask. The loop then skips the excluded rows where they are most,
    /// and sets `matches` for each row that it runs for.
    std::optional<Place> mask;
    Place matches;
    Block body;
    /// A routine counts as vectorised if these of its loops are.
    bool isMain = false;
    /// Its body will be left with no loop or call inside, so it may well vectorise.
    bool isFlat = false;
};

/// Runs for each chunk of a query. Its body holds the RowLoop.
struct QueryLoop {
    struct Pointer {
        Place target;
        /// Indexes QueryChunk::pointers.
        std::uint32_t slot;
    };

    /// A parameter of the routine or the function.
    const code::RoutineParameter* query;
    /// The address of the QueryRows.
    Place rows;
    Place rowCount;
    std::vector<Pointer> pointers;
    Block body;
    SourceRange range;
};

struct Instruction : std::variant<Copy, Compute, Convert, Locate, Probe, Call, Lookup, RunBlock, Suspend,
                                  Resume, If, Scope, Leave, Loop, RowLoop, QueryLoop> {
    using variant::variant;
};

struct Function {
    std::string name;
    std::vector<Variable> variables;
    /// Scalars and addresses. A routine's are the state, begin, end, and then one for each binding.
    std::vector<VariableId> parameters;
    std::optional<Place> result;
    Block body;
    std::uint32_t labelCount = 0;
    /// Nowhere for a function of the prelude.
    SourceRange range;

    /// Null for a plain function.
    const code::Routine* routine = nullptr;
    std::vector<Binding> bindings;

    /// For a task, the async function. Its parameters are the state, its frame, and those it fetches.
    const code::Function* task = nullptr;
    /// A struct that begins with the task's arguments. makeTasksResumable adds the rest.
    const Type* frame = nullptr;

    /// For the function behind an InterpolatorEntry: the type that it blends.
    const Type* blends = nullptr;

    /// It takes a trailing block, so it is inlined and never compiled by itself.
    bool takesBlock = false;
    /// Small enough, with all it calls, to be worth inlining everywhere.
    bool isSmall = false;
    /// It is a routine for each entity, and one of its row loops is flat.
    bool hasFlatRows = false;

    Variable& operator[](VariableId id) { return variables[static_cast<std::size_t>(id)]; }
    const Variable& operator[](VariableId id) const { return variables[static_cast<std::size_t>(id)]; }
    Place whole(VariableId id) const { return {id, (*this)[id].type}; }
    VariableId parameterOfBinding(std::size_t index) const
    {
        return parameters[parameters.size() - bindings.size() + index];
    }
    Label newLabel() { return Label{labelCount++}; }
};

struct Module {
    /// Types that only the IR needs. They outlive its constants.
    std::unique_ptr<TypeTable> types = std::make_unique<TypeTable>();
    /// The routines, in the program's order, then the functions that they reach.
    std::deque<Function> functions;
    /// The places that a fault can be blamed on. The first is nowhere.
    std::vector<SourceRange> faultSites{SourceRange{}};

    Function& operator[](FunctionId id) { return functions[static_cast<std::size_t>(id)]; }
    const Function& operator[](FunctionId id) const { return functions[static_cast<std::size_t>(id)]; }
};

} // namespace tidepool::ir
