#pragma once

#include "core/ir/abi.h"
#include "core/jit/instruction_set.h"
#include "core/jit/natives.h"
#include "core/jit/vector_obstacle.h"
#include "core/lang/program/program.h"

#include <memory>
#include <string>
#include <vector>

namespace tidepool {

enum class Optimize : bool { No, Yes };

struct CompiledRoutine {
    RoutineEntry entry = nullptr;
    /// The same at both optimisation levels, so code can be swapped between ticks.
    std::vector<Binding> bindings;
    /// Whether its loop over rows handles several entities with each instruction.
    bool isVectorized = false;
    /// Why not, if not.
    VectorObstacle vectorObstacle;
};

struct CompiledTask {
    TaskEntry entry = nullptr;
    const code::Function* function = nullptr;
    /// All that a waiting task consists of: its arguments, where it waits, and its variables. The type
    /// belongs to this executable, but has the same layout at both optimisation levels.
    const Type* frame = nullptr;
};

/// The machine code of a program that has no errors. Several may be built at once, on any threads.
class Executable {
public:
    /// Throws std::logic_error if a native that the code calls is missing or has another signature.
    /// The code keeps to `instructionSetCap()`, which may throw too.
    Executable(std::shared_ptr<const Program> program, const Natives& natives, Optimize optimize);
    ~Executable();

    const CompiledRoutine& operator[](const code::Routine& routine) const;
    /// By the number that helper::beginTask was given.
    const CompiledTask& task(std::uint32_t id) const;
    /// The numbers of all its tasks, in order.
    std::vector<std::uint32_t> taskIds() const;
    /// Null unless the type declares an `Interpolate`.
    InterpolatorEntry interpolatorOf(const Type& type) const;
    /// The place that an ExecutionState::faultSite stands for.
    SourceRange siteRange(std::uint32_t site) const;
    Optimize optimization() const;
    /// The level that it was held to. Nothing if it may use all that the processor has.
    std::optional<InstructionSet> instructionSet() const;

private:
    struct Parts;
    std::unique_ptr<const Parts> m_parts;
};

/// As text, the code that an Executable has at this level. The processor need not have the level.
std::string assemblyOf(const Program& program, const Natives& natives, Optimize optimize,
                       InstructionSet level);

/// What is wrong between the prelude's `extern` functions and `natives`, a line each.
std::vector<std::string> findUnboundNatives(const Program& program, const Natives& natives);

} // namespace tidepool
