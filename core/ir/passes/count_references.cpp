#include "core/ir/builder.h"
#include "core/ir/pipeline.h"

#include <algorithm>

namespace tidepool::ir {
namespace {

/// The leaves of a value that hold text or containers.
std::vector<Place> countedLeavesOf(Place value)
{
    std::vector<Place> leaves;
    for (std::size_t index = 0; index < value.type->leaves.size(); ++index) {
        if (!value.leaf(index).type->isPlain)
            leaves.push_back(value.leaf(index));
    }
    return leaves;
}

/// `verb` is "retain" or "release".
void emitCount(Builder& build, const std::string& verb, Place leaf)
{
    if (leaf.type->kind == TypeKind::Array)
        build.callSupport(verb + "Array",
                          {byValue(build.description(*leaf.type)), byAddress(leaf, Use::Write)});
    else
        build.callSupport(verb, {byValue(leaf)});
}

void emitCountedCopy(Builder& build, const Copy& copy)
{
    // The old value goes last, since the source may be a part of it.
    std::vector<Place> replaced;
    for (const Place leaf : countedLeavesOf(copy.target)) {
        replaced.push_back(build.scratch(*leaf.type));
        build.copyBits(replaced.back(), leaf);
    }
    build.copyBits(copy.target, copy.source);
    for (const Place leaf : countedLeavesOf(copy.target))
        emitCount(build, "retain", leaf);
    for (const Place leaf : replaced)
        emitCount(build, "release", leaf);
}

void emitOwningScope(Builder& build, Scope& scope)
{
    for (const VariableId owned : scope.owned) {
        const Place variable = build.function().whole(owned);
        build.copyBits(variable, build.zero(*variable.type));
        Block release = build.capture([&] {
            for (const Place leaf : countedLeavesOf(variable))
                emitCount(build, "release", leaf);
            // The variable may end up in the task's frame, which must always be a valid value.
            if (build.function().task)
                build.copyBits(variable, build.zero(*variable.type));
        });
        std::ranges::move(release, std::back_inserter(scope.exit));
    }
    scope.owned.clear();
    build.emit(std::move(scope));
}

} // namespace

void countReferences(Module& module)
{
    for (Function& function : module.functions) {
        Builder build(function);
        build.rewrite(function.body, [&](Instruction& instruction) {
            const auto* copy = std::get_if<Copy>(&instruction);
            if (copy && !copy->isBitwise && !copy->target.type->isPlain)
                emitCountedCopy(build, *copy);
            else if (auto* scope = std::get_if<Scope>(&instruction))
                emitOwningScope(build, *scope);
            else
                build.emit(std::move(instruction));
        });
    }
}

} // namespace tidepool::ir
