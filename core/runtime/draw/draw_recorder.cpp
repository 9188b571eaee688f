#include "core/runtime/draw/draw_recorder.h"

#include "core/runtime/draw/shapes.h"

#include <algorithm>
#include <utility>

namespace tidepool {

namespace {

std::size_t commandCount(const DrawLayer& layer, BatchKind kind)
{
    switch (kind) {
    case BatchKind::Clears: return layer.clears.size();
    case BatchKind::Shapes: return layer.shapes.size();
    case BatchKind::Texts: return layer.texts.size();
    case BatchKind::Meshes: return layer.meshes.size();
    }
    return 0;
}

void countShapesOfBatches(DrawLayer& layer)
{
    auto end = static_cast<std::uint32_t>(layer.shapes.size());
    for (auto batch = layer.batches.rbegin(); batch != layer.batches.rend(); ++batch) {
        if (batch->kind == BatchKind::Shapes)
            batch->count = std::exchange(end, batch->first) - batch->first;
    }
}

bool isDrawable(const ScreenVertex& vertex)
{
    return isWithinReach(vertex.position) && isWithinReach(vertex.uv);
}

constexpr std::array<std::int32_t, 6> quadIndices{0, 1, 2, 0, 2, 3};

} // namespace

void DrawRecorder::begin(DrawList recycled)
{
    *this = {};
    m_list = std::move(recycled);
    m_current = std::move(m_list.world);
    m_other = std::move(m_list.gui);
    m_current.clear();
    m_other.clear();
}

DrawList DrawRecorder::finish()
{
    m_isAddingShapes = false;
    DrawList list = std::exchange(m_list, {});
    list.world = std::exchange(layerOf(LayerId::World), {});
    list.gui = std::exchange(layerOf(LayerId::Gui), {});
    countShapesOfBatches(list.world);
    countShapesOfBatches(list.gui);
    if (m_hasOverflowed)
        list = {};
    return list;
}

void DrawRecorder::setLayer(LayerId layer)
{
    if (std::exchange(m_layerId, layer) != layer)
        std::swap(m_current, m_other);
    m_isAddingShapes = false;
}

void DrawRecorder::setPainting(BlendMode blend, const Bounds& clip)
{
    m_isAddingShapes = m_isAddingShapes && blend == m_blend && clip == m_clip;
    m_blend = blend;
    m_clip = clip;
}

bool DrawRecorder::openBatch(BatchKind kind, std::size_t bytes, const Texture& texture)
{
    DrawLayer& target = m_current;
    m_hasOverflowed = m_hasOverflowed || target.byteCount() + bytes > byteLimit;
    m_isAddingShapes = kind == BatchKind::Shapes && !m_hasOverflowed;
    if (m_hasOverflowed)
        return false;

    const auto fits = [&](const DrawBatch& batch) {
        return batch.kind == kind && batch.blend == m_blend && batch.clip == m_clip &&
               batch.texture == texture;
    };
    if (target.batches.empty() || !fits(target.batches.back()))
        target.batches.push_back(
            {kind, m_blend, m_clip, texture, static_cast<std::uint32_t>(commandCount(target, kind))});
    return true;
}

void DrawRecorder::addClear(Rgba8 color)
{
    if (!openBatch(BatchKind::Clears, sizeof(ClearCommand)))
        return;
    m_current.clears.push_back({color, m_owner});
    ++m_current.batches.back().count;
}

void DrawRecorder::addText(TextCommand command, std::string_view line)
{
    if (!openBatch(BatchKind::Texts, sizeof command + line.size()))
        return;
    DrawLayer& target = m_current;
    command.firstByte = static_cast<std::uint32_t>(target.characters.size());
    command.byteCount = static_cast<std::uint32_t>(line.size());
    command.owner = m_owner;
    target.characters += line;
    target.texts.push_back(command);
    ++target.batches.back().count;
}

void DrawRecorder::addMesh(std::span<const ScreenVertex> vertices, std::span<const std::int32_t> indices,
                           const Texture& texture)
{
    const std::size_t bytes = sizeof(MeshCommand) + vertices.size_bytes() + indices.size_bytes();
    if (!openBatch(BatchKind::Meshes, bytes, texture))
        return;

    DrawLayer& target = m_current;
    const auto firstVertex = static_cast<std::uint32_t>(target.vertices.size());
    const auto firstIndex = static_cast<std::uint32_t>(target.indices.size());
    const auto isValid = [&](std::int32_t index) {
        return index >= 0 && index < std::ssize(vertices) && isDrawable(vertices[index]);
    };
    for (; indices.size() >= 3; indices = indices.subspan(3)) {
        if (!std::ranges::all_of(indices.first<3>(), isValid))
            continue;
        for (const std::int32_t index : indices.first<3>())
            target.indices.push_back(firstVertex + static_cast<std::uint32_t>(index));
    }
    for (const ScreenVertex& vertex : vertices)
        target.vertices.push_back(isDrawable(vertex) ? vertex : ScreenVertex{});
    target.meshes.push_back(
        {firstIndex, static_cast<std::uint32_t>(target.indices.size()) - firstIndex, m_owner});
    ++target.batches.back().count;
}

void DrawRecorder::addQuad(const std::array<ScreenVertex, 4>& corners, const Texture& texture)
{
    if (!std::ranges::all_of(corners, isDrawable))
        return addMesh(corners, quadIndices, texture);
    if (!openBatch(BatchKind::Meshes, sizeof(MeshCommand) + sizeof corners + sizeof quadIndices, texture))
        return;

    DrawLayer& target = m_current;
    const auto firstVertex = static_cast<std::uint32_t>(target.vertices.size());
    append(target.meshes, {static_cast<std::uint32_t>(target.indices.size()), quadIndices.size(), m_owner});
    for (const std::int32_t index : quadIndices)
        append(target.indices, firstVertex + static_cast<std::uint32_t>(index));
    for (const ScreenVertex& corner : corners)
        prefetchBeyond(&append(target.vertices, corner));
    ++target.batches.back().count;
}

ShapeSlot DrawRecorder::reserveShape()
{
    const ShapeSlot slot{m_layerId, m_current.shapes.size()};
    addShape({});
    return slot;
}

void DrawRecorder::replaceShape(ShapeSlot slot, ShapeCommand shape)
{
    if (m_hasOverflowed)
        return;
    ShapeCommand& reserved = layerOf(slot.layer).shapes.at(slot.index);
    shape.ownerWorld = reserved.ownerWorld;
    shape.ownerEntity = reserved.ownerEntity;
    reserved = shape;
}

DrawMark DrawRecorder::mark()
{
    const DrawLayer& target = m_current;
    return {m_layerId,           target.batches.size(),  target.shapes.size(),
            target.texts.size(), target.vertices.size(), m_clip};
}

void DrawRecorder::shiftSince(const DrawMark& mark, Float2 offset)
{
    if (!isWithinReach(offset))
        return;
    DrawLayer& target = layerOf(mark.layer);
    for (ShapeCommand& shape : std::span(target.shapes).subspan(mark.shapes))
        shape.center += offset;
    for (TextCommand& text : std::span(target.texts).subspan(mark.texts))
        text.origin += offset;
    for (ScreenVertex& vertex : std::span(target.vertices).subspan(mark.vertices))
        vertex.position += offset;
    for (DrawBatch& batch : std::span(target.batches).subspan(mark.batches)) {
        if (batch.clip != mark.clip)
            batch.clip = {batch.clip.min + offset, batch.clip.max + offset};
    }
    m_isAddingShapes = false;
}

} // namespace tidepool
