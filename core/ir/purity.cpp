#include "core/ir/purity.h"

#include "core/ir/walk.h"

#include <set>

namespace tidepool::ir {
namespace {

class PurityCheck {
public:
    explicit PurityCheck(Module& module) : m_module(module) {}

    /// A callee may write through its parameters, since its caller's check sees what those point to.
    bool holdsFor(Block& block, bool isCallee)
    {
        bool holds = true;
        forEachInstruction(block, [&](Instruction& instruction) {
            holds = holds && isPureKind(instruction);
            forEachOwnPlace(instruction, [&](const Place& place, Use use) {
                const bool writesOutside = use == Use::Write && place.isIndirect && !isCallee &&
                                           !std::holds_alternative<Locate>(instruction);
                holds = holds && !writesOutside && !isChangingState(place);
            });
        });
        return holds;
    }

    bool hasSeenLoop() const { return m_hasSeenLoop; }

private:
    bool isPureKind(const Instruction& instruction)
    {
        m_hasSeenLoop |= std::holds_alternative<Loop>(instruction);
        if (const auto* call = std::get_if<Call>(&instruction)) {
            const auto* id = std::get_if<FunctionId>(&call->callee);
            return id && !call->mayFault &&
                   (!m_seen.insert(*id).second || holdsFor(m_module[*id].body, true));
        }
        return !std::holds_alternative<Probe>(instruction) &&
               !std::holds_alternative<QueryLoop>(instruction) &&
               !std::holds_alternative<Lookup>(instruction);
    }

    Module& m_module;
    std::set<FunctionId> m_seen;
    bool m_hasSeenLoop = false;
};

} // namespace

bool isChangingState(const Place& place)
{
    return place.variable == stateVariable && place.offset != offsetof(ExecutionState, randomSeed);
}

bool isPure(Module& module, Block& block)
{
    return PurityCheck(module).holdsFor(block, false);
}

bool isPureWithoutLoops(Module& module, Block& block)
{
    PurityCheck check(module);
    return check.holdsFor(block, false) && !check.hasSeenLoop();
}

} // namespace tidepool::ir
