#include "core/jit/executable.h"

#include "core/ir/c_bindings.h"
#include "core/ir/pipeline.h"
#include "core/ir/support.h"
#include "core/jit/huge_functions.h"
#include "core/jit/large_frames.h"
#include "core/jit/linker.h"
#include "core/jit/obstacle_search.h"
#include "core/jit/row_loops.h"
#include "core/jit/translate.h"

#include <fmt/core.h>
#include <llvm-c/Analysis.h>

#include <stdexcept>

namespace tidepool {
namespace {

Natives withSupport(Natives natives)
{
    natives.add("retain", support::retain);
    natives.add("release", support::release);
    natives.add("retainArray", support::retainArray);
    natives.add("releaseArray", support::releaseArray);
    natives.add("unshare", support::unshare);
    natives.add("countRows", support::countRows);
    natives.add("countMarked", support::countMarked);
    natives.add("listMarked", support::listMarked);
    natives.add("prefetchCells", support::prefetchCells);
    natives.add("blame", support::blame);
    natives.add("beginSort", support::beginSort);
    natives.add("askSort", support::askSort);
    natives.add("answerSort", support::answerSort);
    natives.add("sortedOrder", support::sortedOrder);
    natives.add("endSort", support::endSort);
    return natives;
}

std::string entryName(std::size_t function)
{
    return fmt::format("entry.{}", function);
}

void verify(LLVMModuleRef module)
{
    char* message = nullptr;
    const bool isBroken = LLVMVerifyModule(module, LLVMReturnStatusAction, &message) != 0;
    const std::string complaint = jit::takeMessage(message);
    if (isBroken)
        throw std::logic_error("LLVM: " + complaint);
}

ir::Module buildIr(const Program& program, Optimize optimize)
{
    return ir::build(program, optimize == Optimize::Yes ? ir::OptionalPasses::Run : ir::OptionalPasses::Skip);
}

/// Says of each routine whether it was vectorised, or why not. `names` are those that the functions had
/// before the optimiser, which may replace a function but keeps its name.
void judgeVectorization(ir::Module& source, LLVMModuleRef module, const std::vector<std::string>& names,
                        Optimize optimize, std::vector<CompiledRoutine>& routines)
{
    std::set<ir::FunctionId> leftAsCalls;
    for (std::uint32_t index = 0; index < names.size(); ++index) {
        LLVMValueRef function = LLVMGetNamedFunction(module, names[index].c_str());
        if (function)
            leftAsCalls.insert(ir::FunctionId{index});
        if (function && index < routines.size() && optimize == Optimize::Yes)
            routines[index].isVectorized = jit::hasVectorizedRows(function);
    }
    for (std::size_t index = 0; index < routines.size(); ++index) {
        if (!routines[index].isVectorized)
            routines[index].vectorObstacle =
                jit::findVectorObstacle(source, source.functions[index], optimize, leftAsCalls);
    }
}

/// The routines that stayed scalar though nothing in them rules vectors out.
std::set<LLVMValueRef> findNearlyVectorized(LLVMModuleRef module, const std::vector<std::string>& names,
                                            const std::vector<CompiledRoutine>& routines)
{
    std::set<LLVMValueRef> functions;
    for (std::size_t index = 0; index < routines.size(); ++index) {
        const VectorObstacle::Kind kind = routines[index].vectorObstacle.kind;
        if (kind >= VectorObstacle::Kind::SharedWrite && kind <= VectorObstacle::Kind::NotWorthwhile)
            functions.insert(LLVMGetNamedFunction(module, names[index].c_str()));
    }
    return functions;
}

/// Translates and optimises a module, fills in what became of each routine, and gives what `finish` makes
/// of the machine, LLVM's module and the natives that it calls.
template <class Finish>
auto generate(ir::Module& source, const Natives& natives, Optimize optimize,
              std::optional<InstructionSet> level, std::vector<CompiledRoutine>& routines,
              const Finish& finish)
{
    const jit::HostMachine machine(optimize, level);
    const jit::ContextHandle context(LLVMContextCreate());
    LLVMContextSetDiscardValueNames(context.get(), 1);
    const jit::ModuleHandle module = machine.createModule(context.get());
    const jit::Emitter emit(module.get());
    jit::Callees callees(emit, source, natives);
    jit::SleefFunctions sleef(emit, machine, optimize);

    std::vector<std::string> names(source.functions.size());
    for (std::uint32_t index = 0; index < source.functions.size(); ++index) {
        const ir::FunctionId id{index};
        if (!source[id].takesBlock) {
            jit::translate(emit, callees, sleef, source[id], callees[id]);
            std::size_t length = 0;
            names[index] = LLVMGetValueName2(callees[id], &length);
        }
        if (source[id].routine || source[id].task || source[id].blends)
            jit::addEntry(emit, entryName(index), source[id], callees[id]);
    }
    jit::guardLargeFrames(emit);
    verify(module.get());

    const auto judge = [&] { judgeVectorization(source, module.get(), names, optimize, routines); };
    if (optimize == Optimize::No) {
        judge();
        return finish(machine, module.get(), callees);
    }
    jit::spareHugeFunctions(emit);
    sleef.beforeOptimizing();
    machine.optimize(module.get());
    judge();
    if (const auto hopeful = findNearlyVectorized(module.get(), names, routines); !hopeful.empty()) {
        machine.vectorizeWithoutSwitches(module.get(), hopeful);
        judge();
    }
    sleef.afterOptimizing();
    return finish(machine, module.get(), callees);
}

jit::Linker load(const jit::HostMachine& machine, LLVMModuleRef module, const jit::Callees& callees)
{
    return {machine.emitObject(module), callees.nativeAddresses()};
}

/// A cap above what the processor has holds nothing back.
std::optional<InstructionSet> levelToBuildFor()
{
    const std::optional<InstructionSet> cap = instructionSetCap();
    return cap && processorHas(*cap) ? cap : std::nullopt;
}

std::string signatureOf(const code::Function& native)
{
    const bool givesNothing = native.result->kind == TypeKind::Opaque;
    const bool returnsResult = native.result->isScalar() && !native.isResultGeneric;
    bool isGeneric = native.isResultGeneric;
    std::string parameters;
    for (const auto& parameter : native.parameters) {
        const code::Variable& variable = *parameter.variable;
        const bool isByAddress = parameter.isGeneric || variable.access != code::Access::Read;
        isGeneric = isGeneric || parameter.isGeneric;
        if (variable.type->kind != TypeKind::Opaque)
            parameters += isByAddress ? 'p' : jit::signatureLetter(*variable.type);
    }
    return fmt::format("{}{}{}{}", returnsResult ? jit::signatureLetter(*native.result) : 'v',
                       isGeneric ? "p" : "", parameters, returnsResult || givesNothing ? "" : "p");
}

Natives withCFunctions(Natives natives, const Program& program)
{
    const std::vector<void*>& entries = program.cLibrary->entries;
    if (entries.size() != program.cDeclarations.size())
        throw std::runtime_error("the game's C code has not been allowed to run");
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (const code::Function* function = program.cDeclarations[index].function)
            natives.add(function->symbol, {entries[index], signatureOf(*function)});
    }
    return natives;
}

} // namespace

struct Executable::Parts {
    Parts(std::shared_ptr<const Program> checked, const Natives& natives, Optimize optimize)
        : program(std::move(checked)),
          module(buildIr(*program, optimize)),
          routines(program->routines.size()),
          level(levelToBuildFor()),
          linker(generate(module, withCFunctions(withSupport(natives), *program), optimize, level, routines,
                          load)),
          optimization(optimize)
    {
        for (std::size_t index = 0; index < routines.size(); ++index) {
            routines[index].entry = linker.find<RoutineEntry>(entryName(index));
            routines[index].bindings = module.functions[index].bindings;
        }
        for (std::size_t index = 0; index < program->cDeclarations.size(); ++index) {
            if (const code::Routine* system = program->cDeclarations[index].system)
                routines[system->index] = {reinterpret_cast<RoutineEntry>(program->cLibrary->entries[index]),
                                           ir::bindingsOfExternSystem(*system),
                                           false,
                                           {VectorObstacle::Kind::WrittenInC, system->declaredAt}};
        }
        for (std::uint32_t index = 0; index < module.functions.size(); ++index) {
            if (const ir::Function& function = module.functions[index]; function.task)
                tasks[index] = {linker.find<TaskEntry>(entryName(index)), function.task, function.frame};
            else if (function.blends)
                interpolators[function.blends] = linker.find<InterpolatorEntry>(entryName(index));
        }
    }

    // The machine code points to the program's types and to the module's constants.
    std::shared_ptr<const Program> program;
    ir::Module module;
    std::vector<CompiledRoutine> routines;
    std::map<std::uint32_t, CompiledTask> tasks;
    std::map<const Type*, InterpolatorEntry> interpolators;
    std::optional<InstructionSet> level;
    jit::Linker linker;
    Optimize optimization;
};

Executable::Executable(std::shared_ptr<const Program> program, const Natives& natives, Optimize optimize)
    : m_parts(std::make_unique<Parts>(std::move(program), natives, optimize))
{}

Executable::~Executable() = default;

const CompiledRoutine& Executable::operator[](const code::Routine& routine) const
{
    return m_parts->routines[routine.index];
}

const CompiledTask& Executable::task(std::uint32_t id) const
{
    return m_parts->tasks.at(id);
}

std::vector<std::uint32_t> Executable::taskIds() const
{
    std::vector<std::uint32_t> ids;
    for (const auto& [id, task] : m_parts->tasks)
        ids.push_back(id);
    return ids;
}

InterpolatorEntry Executable::interpolatorOf(const Type& type) const
{
    const auto found = m_parts->interpolators.find(&type);
    return found == m_parts->interpolators.end() ? nullptr : found->second;
}

SourceRange Executable::siteRange(std::uint32_t site) const
{
    return m_parts->module.faultSites.at(site & ~support::loopBlameBit);
}

Optimize Executable::optimization() const
{
    return m_parts->optimization;
}

std::optional<InstructionSet> Executable::instructionSet() const
{
    return m_parts->level;
}

std::string assemblyOf(const Program& program, const Natives& natives, Optimize optimize,
                       InstructionSet level)
{
    ir::Module source = buildIr(program, optimize);
    std::vector<CompiledRoutine> routines(program.routines.size());
    return generate(source, withCFunctions(withSupport(natives), program), optimize, level, routines,
                    [](const jit::HostMachine& machine, LLVMModuleRef module, const jit::Callees&) {
                        return machine.emitAssembly(module);
                    });
}

std::vector<std::string> findUnboundNatives(const Program& program, const Natives& natives)
{
    std::vector<std::string> problems;
    for (const code::Function& function : program.functions) {
        if (function.binding != code::Function::Binding::Native)
            continue;
        std::string mismatch = jit::describeMismatch(natives, function.symbol, signatureOf(function));
        if (!mismatch.empty())
            problems.push_back(std::move(mismatch));
    }
    return problems;
}

} // namespace tidepool
