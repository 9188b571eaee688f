#include "core/ecs/values/objects/list_object.h"
#include "core/ir/builder.h"
#include "core/ir/pipeline.h"

#include <algorithm>

namespace tidepool::ir {
namespace {

/// A larger item is copied as fast by the native.
constexpr std::size_t mostStoredLeaves = 24;

/// Its arguments are the list's type, the list and the item.
bool addsPlainItem(const Call& call)
{
    const auto* symbol = std::get_if<std::string>(&call.callee);
    if (!symbol || *symbol != "List.Add")
        return false;
    const std::vector<Leaf>& leaves = call.arguments.back().place.type->leaves;
    return leaves.size() <= mostStoredLeaves &&
           std::ranges::all_of(leaves, [](const Leaf& leaf) { return leaf.type->isScalar(); });
}

/// Leaves `done` if the list is the only owner of a block that has room.
void emitAddInPlace(Builder& build, Place list, Place item, Label done)
{
    const Type& int32 = builtin::type(TypeKind::Int);
    const Place object = build.snapshot(list.part(addressType(), 0));
    const Place count = object.pointee(int32).part(int32, offsetof(HeapObject, count));
    const Place capacity = object.pointee(int32).part(int32, listCapacityOffset);
    const Label otherwise = build.function().newLabel();
    build.scope(otherwise, [&] {
        build.leaveUnless(build.compute(Operation::NotEqual, {object, build.zero(addressType())}), otherwise);
        build.branch(build.probe(Probe::Question::IsShared, object), [&] { build.emit(Leave{otherwise}); });
        const Place index = build.snapshot(count);
        build.leaveUnless(build.compute(Operation::Less, {index, capacity}), otherwise);

        const Place first = object.pointee(*item.type).part(*item.type, listElementsOffset);
        const Place cell = build.locate(first, Use::Write, index).pointee(*item.type);
        for (std::size_t leaf = 0; leaf < item.type->leaves.size(); ++leaf)
            build.copyBits(cell.leaf(leaf), item.leaf(leaf));
        build.emit(Compute{count, Operation::Add, {index, build.int32(1)}});
        build.emit(Leave{done});
    });
}

} // namespace

void expandListAdds(Module& module)
{
    for (Function& function : module.functions) {
        // New variables might end up in its frame.
        if (function.task)
            continue;
        Builder build(function);
        build.rewrite(function.body, [&](Instruction& instruction) {
            const auto* call = std::get_if<Call>(&instruction);
            if (!call || !addsPlainItem(*call))
                return build.emit(std::move(instruction));
            const Label done = function.newLabel();
            build.scope(done, [&] {
                emitAddInPlace(build, call->arguments[1].place, call->arguments[2].place, done);
                build.emit(std::move(instruction));
            });
        });
    }
}

} // namespace tidepool::ir
