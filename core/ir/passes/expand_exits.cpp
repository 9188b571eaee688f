#include "core/ir/builder.h"
#include "core/ir/pipeline.h"
#include "core/ir/walk.h"

#include <algorithm>

// A Leave that would skip an exit notes where it was going and leaves only that scope. After the
// exit, it goes on. So an exit's code stands once, however many ways out there are.

namespace tidepool::ir {
namespace {

class ExitExpansion {
public:
    ExitExpansion(Builder& build, Label label)
        : m_build(build), m_label(label), m_pending(build.scratch(builtin::type(TypeKind::Int), "leaving"))
    {}

    void run(Scope& scope)
    {
        m_inside.push_back(m_label);
        divertLeaves(scope.body);
        if (!m_destinations.empty())
            m_build.copyBits(m_pending, m_build.int32(-1));

        m_build.emit(Scope{m_label, std::move(scope.body)});
        for (Instruction& instruction : scope.exit)
            m_build.emit(std::move(instruction));
        for (const Label destination : m_destinations) {
            m_build.branch(m_build.compute(Operation::Equal, {m_pending, numberOf(destination)}),
                           [&] { m_build.emit(Leave{destination}); });
        }
    }

private:
    void divertLeaves(Block& block)
    {
        for (std::size_t index = 0; index < block.size(); ++index) {
            Instruction& instruction = block[index];
            if (auto* scope = std::get_if<Scope>(&instruction)) {
                m_inside.push_back(scope->label);
                divertLeaves(scope->body);
                m_inside.pop_back();
            } else if (auto* leave = std::get_if<Leave>(&instruction)) {
                if (std::ranges::count(m_inside, leave->label) == 0)
                    divert(block, index);
                return; // Nothing after it runs.
            } else {
                forEachBlock(instruction, [&](Block& inner) { divertLeaves(inner); });
            }
        }
    }

    void divert(Block& block, std::size_t index)
    {
        const Label destination = std::get<Leave>(block[index]).label;
        if (std::ranges::count(m_destinations, destination) == 0)
            m_destinations.push_back(destination);
        block.resize(index);
        block.emplace_back(Copy{m_pending, numberOf(destination), true});
        block.emplace_back(Leave{m_label});
    }

    Place numberOf(Label label) { return m_build.int32(static_cast<int>(label)); }

    Builder& m_build;
    Label m_label;
    Place m_pending;
    std::vector<Label> m_inside;
    std::vector<Label> m_destinations;
};

} // namespace

void expandExits(Module& module)
{
    for (Function& function : module.functions) {
        Builder build(function);
        build.rewrite(function.body, [&](Instruction& instruction) {
            auto* scope = std::get_if<Scope>(&instruction);
            if (scope && !scope->exit.empty())
                ExitExpansion(build, scope->label).run(*scope);
            else
                build.emit(std::move(instruction));
        });
    }
}

} // namespace tidepool::ir
