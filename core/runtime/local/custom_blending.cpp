#include "core/runtime/local/custom_blending.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace tidepool {
namespace {

bool keepsNewest(const Field& field)
{
    return field.attributes.snap || field.attributes.local;
}

void addBlendedLeaves(const Type& type, std::uint32_t firstLeaf, std::vector<std::uint32_t>& leaves)
{
    if (!type.isRecord() && type.isPlain)
        leaves.push_back(firstLeaf);
    for (std::size_t index = 0; index < type.fields.size(); ++index) {
        if (!keepsNewest(type.fields[index]))
            addBlendedLeaves(*type.fields[index].type, firstLeaf + type.firstLeafOf(index), leaves);
    }
}

void addCustomBlends(const Program& program, CustomBlend part, std::vector<CustomBlend>& blends)
{
    const Type& type = *part.type;
    if (std::ranges::count(program.interpolators, &type, &code::Function::result) > 0) {
        addBlendedLeaves(type, 0, part.blendedLeaves);
        blends.push_back(std::move(part));
        return;
    }
    for (std::size_t index = 0; index < type.fields.size(); ++index) {
        const Field& field = type.fields[index];
        if (field.type->kind == TypeKind::Struct && !keepsNewest(field))
            addCustomBlends(
                program, {field.type, part.offset + field.offset, part.firstLeaf + type.firstLeafOf(index)},
                blends);
    }
}

} // namespace

std::vector<CustomBlend> findCustomBlends(const Program& program, const Type& type)
{
    std::vector<CustomBlend> blends;
    addCustomBlends(program, {&type, 0, 0}, blends);
    return blends;
}

void CustomBlender::blendValue(const CustomBlend& blend, const std::byte* from, const std::byte* to,
                               float progress, std::byte* result) const
{
    const Type& type = *blend.type;
    const auto hasChanged = [&](std::uint32_t index) {
        const Leaf& leaf = type.leaves[index];
        return std::memcmp(from + blend.offset + leaf.offset, to + blend.offset + leaf.offset,
                           leaf.type->size) != 0;
    };
    Value blended;
    // What is new, snapped or at rest shows as it is.
    if (m_context.fault == Fault::None && std::ranges::any_of(blend.blendedLeaves, hasChanged)) {
        blended = Value::zero(type);
        const std::array<void*, 4> pointers{const_cast<std::byte*>(from + blend.offset),
                                            const_cast<std::byte*>(to + blend.offset), &progress,
                                            blended.bytes()};
        m_host.interpolate(m_context, type, pointers.data());
    }
    const std::byte* source = blended.type() ? blended.bytes() : to + blend.offset;
    for (const std::uint32_t index : blend.blendedLeaves) {
        const Leaf& leaf = type.leaves[index];
        std::memcpy(result + blend.offset + leaf.offset, source + leaf.offset, leaf.type->size);
    }
}

void CustomBlender::blendRows(const CustomBlend& blend, const Chunk& chunk, ComponentId component,
                              float progress, std::span<Column> results) const
{
    const ComponentStore& store = *chunk.find(component);
    Value from = Value::zero(*store.component().type);
    Value to = from;
    Value blended = from;
    for (std::uint32_t row = 0; row < chunk.rowCount(); ++row) {
        store.readPrevious(row, from.bytes());
        store.read(row, to.bytes());
        blendValue(blend, from.bytes(), to.bytes(), progress, blended.bytes());
        for (const std::uint32_t leaf : blend.blendedLeaves)
            results[leaf].assign(row, blended.bytes() + blend.offset + blend.type->leaves[leaf].offset);
    }
}

} // namespace tidepool
