#include "core/ir/lower/paths.h"

#include "core/ecs/values/heap_object.h"
#include "core/ir/lower/expressions.h"
#include "core/ir/lower/grids.h"
#include "core/ir/lower/local_fields.h"

#include <algorithm>
#include <cassert>

namespace tidepool::ir {
namespace {

/// The pointer that stands for text or a container, in a variable of its own.
Place objectOf(Builder& build, Place container)
{
    const Place object = build.scratch(addressType());
    build.copyBits(object, container.part(addressType(), 0));
    return object;
}

Place isNull(Builder& build, Place address)
{
    return build.compute(Operation::Equal, {address, build.zero(addressType())});
}

/// It may fault, since copy after copy can take all memory.
void unshareList(Lowering& lowering, Place list, SourceRange range)
{
    Builder& build = lowering.build;
    const Place object = objectOf(build, list);
    build.branch(build.probe(Probe::Question::IsShared, object), [&] {
        lowering.callNative("unshare", {byValue(object)}, range, list.part(addressType(), 0));
    });
}

/// Points `address` at what stands in for an element that is not there.
void locateMissing(Builder& build, Place address, const Type& type, Use use)
{
    Place missing = build.zero(type);
    if (use == Use::Write) {
        const Place sink = build.temporary(type);
        build.copy(sink, missing);
        missing = sink;
    }
    build.emit(Locate{address, missing, use});
}

Place enterSequence(Lowering& lowering, Place container, const Path::Index& step, Use use)
{
    Builder& build = lowering.build;
    const Place index = step.index;
    const Place count = build.convert(*index.type, countOf(lowering, container));
    const Place isInside = build.compute(
        Operation::And, {build.compute(Operation::GreaterEqual, {index, build.zero(*index.type)}),
                         build.compute(Operation::Less, {index, count})});
    const Place address = build.scratch(addressType());
    build.branch(
        isInside,
        [&] {
            if (use == Use::Write && container.type->kind == TypeKind::List)
                unshareList(lowering, container, step.range);
            build.emit(Locate{address, elementAt(lowering, container, index, use), use});
        },
        [&] { locateMissing(build, address, *container.type->element, use); });
    return address.pointee(*container.type->element);
}

Place enterByKey(Lowering& lowering, Place container, const Path::Index& step, Use use)
{
    Builder& build = lowering.build;
    const Place address = build.scratch(addressType());
    const auto callHelper = [&](Place key) {
        lowering.callNative(
            use == Use::Read ? helper::findElement : helper::claimElement,
            {byValue(build.description(*container.type)), byAddress(container, use), byAddress(key)},
            step.range, address);
    };
    // The helper gets a copy of a position, so that the short cut can keep the original in registers.
    if (container.type->kind == TypeKind::Grid)
        locateCell(build, address, container, step.index, use,
                   [&] { callHelper(build.snapshot(step.index)); });
    else
        callHelper(step.index);
    build.branch(isNull(build, address),
                 [&] { locateMissing(build, address, *container.type->element, use); });
    return address.pointee(*container.type->element);
}

Place followSteps(Lowering& lowering, const Path& path, Use use)
{
    Place place = path.root;
    for (const auto& step : path.steps) {
        if (const auto* field = std::get_if<Path::Field>(&step))
            place = place.field(field->field);
        else if (place.type->isListOrArray())
            place = enterSequence(lowering, place, std::get<Path::Index>(step), use);
        else
            place = enterByKey(lowering, place, std::get<Path::Index>(step), use);
    }
    return place;
}

} // namespace

Path preparePath(Lowering& lowering, const code::Expr& expression)
{
    if (const auto* field = std::get_if<code::FieldRef>(&expression.node)) {
        Path path = preparePath(lowering, *field->base);
        path.steps.emplace_back(Path::Field{path.lanes.empty() ? field->field : path.lanes[field->field]});
        path.lanes.clear();
        return path;
    }
    if (const auto* swizzle = std::get_if<code::Swizzle>(&expression.node)) {
        Path path = preparePath(lowering, *swizzle->base);
        std::vector<std::size_t> lanes = swizzle->lanes;
        if (!path.lanes.empty())
            std::ranges::transform(lanes, lanes.begin(), [&](std::size_t lane) { return path.lanes[lane]; });
        path.lanes = std::move(lanes);
        path.swizzled = expression.type;
        return path;
    }
    const auto* element = std::get_if<code::Element>(&expression.node);
    if (element && element->container->type->kind != TypeKind::Text) {
        Path path = preparePath(lowering, *element->container);
        const Place index = lowering.build.snapshot(lowerValue(lowering, *element->index));
        path.steps.emplace_back(Path::Index{index, expression.range});
        return path;
    }
    return {lowerValue(lowering, expression)};
}

Place readPath(Lowering& lowering, const Path& path)
{
    const Place place = followSteps(lowering, path, Use::Read);
    if (path.lanes.empty())
        return place;
    const Place gathered = lowering.build.scratch(*path.swizzled);
    for (std::size_t lane = 0; lane < path.lanes.size(); ++lane)
        lowering.build.copy(gathered.leaf(lane), place.leaf(path.lanes[lane]));
    return gathered;
}

Place claimPath(Lowering& lowering, const Path& path)
{
    ++lowering.writeCount;
    return followSteps(lowering, path, Use::Write);
}

void writePath(Lowering& lowering, const Path& path, Place value)
{
    // Entering a container may move its elements, and a swizzle's lanes may overlap the value.
    const auto isIndex = [](const auto& step) { return std::holds_alternative<Path::Index>(step); };
    if (!path.lanes.empty() || std::ranges::any_of(path.steps, isIndex))
        value = lowering.build.snapshot(value);

    const Place place = claimPath(lowering, path);
    if (path.lanes.empty())
        copySharedFields(lowering.build, place, value);
    for (std::size_t lane = 0; lane < path.lanes.size(); ++lane)
        lowering.build.copy(place.leaf(path.lanes[lane]), value.leaf(lane));
}

Place countOf(Lowering& lowering, Place container)
{
    Builder& build = lowering.build;
    if (container.type->kind == TypeKind::Array)
        return build.int32(container.type->length);

    const Place count = lowering.scratch(TypeKind::Int);
    const Place object = objectOf(build, container);
    build.branch(
        isNull(build, object), [&] { build.copy(count, build.int32(0)); },
        [&] {
            build.copy(count, object.pointee(*count.type).part(*count.type, offsetof(HeapObject, count)));
        });
    return count;
}

Place elementAt(Lowering& lowering, Place container, Place index, Use use)
{
    Builder& build = lowering.build;
    const Type& element = *container.type->element;
    if (container.type->kind == TypeKind::Array)
        return build.locate(container.part(element, 0), use, index).pointee(element);

    assert(container.type->kind == TypeKind::List);
    const Place first = objectOf(build, container).pointee(element).part(element, listElementsOffset);
    return build.locate(first, use, index).pointee(element);
}

} // namespace tidepool::ir
