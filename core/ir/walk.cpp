#include "core/ir/walk.h"

#include "core/base/overloaded.h"

#include <set>

namespace tidepool::ir {

void forEachOwnPlace(Instruction& instruction, const std::function<void(Place&, Use)>& visit)
{
    const auto read = [&](Place& place) { visit(place, Use::Read); };
    const auto write = [&](Place& place) { visit(place, Use::Write); };
    std::visit(Overloaded{
                   [&](Copy& copy) { read(copy.source), write(copy.target); },
                   [&](Convert& convert) { read(convert.source), write(convert.target); },
                   [&](Probe& probe) { read(probe.subject), write(probe.target); },
                   [&](Compute& compute) {
                       for (Place& operand : compute.operands)
                           read(operand);
                       write(compute.target);
                   },
                   [&](Locate& locate) {
                       visit(locate.place, locate.use);
                       if (locate.index)
                           read(*locate.index);
                       write(locate.target);
                   },
                   [&](Call& call) {
                       for (Argument& argument : call.arguments)
                           visit(argument.place, argument.byAddress.value_or(Use::Read));
                       if (call.result)
                           write(*call.result);
                   },
                   [&](Lookup& lookup) {
                       read(lookup.entity);
                       if (lookup.value)
                           visit(*lookup.value, lookup.use == Use::Read ? Use::Write : Use::Read);
                       write(lookup.found);
                   },
                   [&](If& branch) { read(branch.condition); },
                   [&](Resume& resume) { read(resume.point); },
                   // A function with these loops is never inlined, so no pass renames what they name.
                   [](RowLoop&) {},
                   [](QueryLoop&) {},
                   [](RunBlock&) {},
                   [](Suspend&) {},
                   [](Scope&) {},
                   [](Leave&) {},
                   [](Loop&) {},
               },
               instruction);
}

void forEachBlock(Instruction& instruction, const std::function<void(Block&)>& visit)
{
    if (auto* branch = std::get_if<If>(&instruction)) {
        visit(branch->whenTrue);
        visit(branch->whenFalse);
    } else if (auto* scope = std::get_if<Scope>(&instruction)) {
        visit(scope->body);
        visit(scope->exit);
    } else if (auto* loop = std::get_if<Loop>(&instruction)) {
        visit(loop->body);
    } else if (auto* rows = std::get_if<RowLoop>(&instruction)) {
        visit(rows->body);
    } else if (auto* query = std::get_if<QueryLoop>(&instruction)) {
        visit(query->body);
    } else if (auto* call = std::get_if<Call>(&instruction); call && call->block) {
        visit(*call->block);
    }
}

void forEachInstruction(Block& block, const std::function<void(Instruction&)>& visit)
{
    for (Instruction& instruction : block) {
        visit(instruction);
        forEachBlock(instruction, [&](Block& inner) { forEachInstruction(inner, visit); });
    }
}

void forEachPlace(Block& block, const std::function<void(Place&, Use)>& visit)
{
    forEachInstruction(block, [&](Instruction& instruction) { forEachOwnPlace(instruction, visit); });
}

std::vector<Label> exitsOf(std::span<Instruction> code)
{
    std::set<Label> inside;
    std::set<Label> exits;
    const auto note = [&](const Instruction& instruction) {
        if (const auto* scope = std::get_if<Scope>(&instruction))
            inside.insert(scope->label);
        else if (const auto* leave = std::get_if<Leave>(&instruction);
                 leave && !inside.contains(leave->label))
            exits.insert(leave->label);
    };
    for (Instruction& instruction : code) {
        note(instruction);
        forEachBlock(instruction, [&](Block& inner) { forEachInstruction(inner, note); });
    }
    return {exits.begin(), exits.end()};
}

} // namespace tidepool::ir
