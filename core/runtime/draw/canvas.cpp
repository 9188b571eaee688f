#include "core/runtime/draw/canvas.h"

#include "core/runtime/draw/lane_reads.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cassert>
#include <cmath>

// The calls that crowds make are flattened, so that a command goes from registers straight into the list.

namespace tidepool {

namespace {

Float2 finiteOrZero(Float2 point)
{
    return std::isfinite(point.x) && std::isfinite(point.y) ? point : Float2(0);
}

bool hasExtent(const Affine& map)
{
    return std::isnormal(map.determinant());
}

} // namespace

void Canvas::begin(Float2 screenSize, DrawList recycled)
{
    m_screenSize = screenSize;
    m_gameCamera.reset();
    m_savedSettings.clear();
    m_gridImages.beginFrame(m_images);
    m_recorder.begin(std::move(recycled));
    setSettings({});
}

DrawList Canvas::finish()
{
    DrawList list = m_recorder.finish();
    list.screenSize = m_screenSize;
    list.gameCamera = m_gameCamera.value_or(Camera{});
    list.camera = m_cameraOverride.value_or(list.gameCamera);
    list.images = m_images;
    list.locksCursor = m_locksCursor;
    return list;
}

void Canvas::setSettings(const DrawSettings& settings)
{
    m_settings = settings;
    m_placer = ShapePlacer(cameraToScreen() * settings.transform, settings.camera.has_value());
    m_recorder.setPainting(settings.blend, settings.clip);
}

void Canvas::setCamera(const Camera& camera)
{
    if (!m_gameCamera && hasExtent(camera.worldToScreen(m_screenSize)))
        m_gameCamera = Camera{finiteOrZero(camera.center), camera.size};
    m_settings.camera = camera;
    setSettings(m_settings);
}

DrawSettings Canvas::takeSavedSettings()
{
    assert(!m_savedSettings.empty());
    const DrawSettings saved = m_savedSettings.back();
    m_savedSettings.pop_back();
    return saved;
}

Affine Canvas::cameraToScreen() const
{
    if (!m_settings.camera)
        return {};
    return m_cameraOverride.value_or(*m_settings.camera).worldToScreen(m_screenSize);
}

Float2 Canvas::convert(const Affine& map, Float2 point) const
{
    const bool isDefined = hasExtent(map) && m_screenSize.x > 0 && m_screenSize.y > 0;
    return isDefined ? finiteOrZero(map.point(point)) : Float2(0);
}

Float2 Canvas::worldToScreen(Float2 point) const
{
    return convert(cameraToScreen(), point);
}

Float2 Canvas::screenToWorld(Float2 point) const
{
    return convert(cameraToScreen().inverse(), point);
}

Bounds Canvas::screenBounds(const Rect& rect) const
{
    if (!(rect.width > 0 && rect.height > 0))
        return {};
    // An infinite side would meet a zero in the map, and give a NaN.
    constexpr float longest = 1e30F;
    const Float2 size(std::min(rect.width, longest), std::min(rect.height, longest));
    return m_placer.toScreen().bounds({rect.position(), rect.position() + size});
}

[[gnu::always_inline]] inline Rgba8 Canvas::tinted(const Color& color) const
{
    return (readLanes(color) * m_settings.tint).toBytes();
}

void Canvas::clear(const Color& color)
{
    if (color != Color::none())
        m_recorder.addClear(tinted(color));
}

void Canvas::paint(ShapeCommand& command, const Shape& shape) const
{
    command.topColor = tinted(shape.color);
    command.bottomColor = shape.color2.a < 0 ? command.topColor : tinted(shape.color2);
    command.outlineColor = tinted(shape.outlineColor);
}

void Canvas::addFilled(std::optional<ShapeCommand> command, const Color& color)
{
    if (!command || color.a < 0)
        return;
    command->topColor = command->bottomColor = tinted(color);
    m_recorder.addShape(*command);
}

void Canvas::addHollow(std::optional<ShapeCommand> command, const Color& color)
{
    if (!command || color.a < 0)
        return;
    if (command->outline == 0)
        command->outline = 1;
    command->outlineColor = tinted(color);
    m_recorder.addShape(*command);
}

[[gnu::flatten]] void Canvas::shape(const Shape& shape)
{
    auto command = m_placer.shape(shape);
    if (!command || !(shape.color.a >= 0 || shape.color2.a >= 0 || command->outline > 0))
        return;
    paint(*command, shape);
    m_recorder.addShape(*command);
}

void Canvas::circle(Float2 center, float radius, const Color& color)
{
    // The commonest call by far, so its usual case skips the general placing.
    const glm::dvec2 place = m_placer.toScreen().point(center);
    const float pixels = radius * m_placer.evenScale();
    if (pixels > 0 && pixels < farthestPlace && isWithinReach(place) && color.a >= 0) [[likely]] {
        const Rgba8 fill = tinted(color);
        m_recorder.addShape({.center = place,
                             .halfSize = Float2(pixels),
                             .radius = pixels,
                             .topColor = fill,
                             .bottomColor = fill});
    } else {
        circleAsShape(center, radius, color);
    }
}

[[gnu::noinline]] void Canvas::circleAsShape(Float2 center, float radius, const Color& color)
{
    shape({.center = center, .size = Float2(radius * 2), .ellipse = true, .color = color});
}

[[gnu::flatten]] void Canvas::wireCircle(Float2 center, float radius, const Color& color)
{
    addHollow(m_placer.shape({.center = center, .size = Float2(radius * 2), .ellipse = true}), color);
}

void Canvas::arc(const Arc& arc, const Color& color)
{
    addHollow(m_placer.arc(arc), color);
}

[[gnu::flatten]] void Canvas::line(Float2 from, Float2 to, float width, const Color& color)
{
    addFilled(m_placer.line(from, to, width), color);
}

void Canvas::shadow(const Rect& rect, float radius, float size, const Color& color)
{
    const float drop = (m_settings.camera ? -size : size) / 4;
    shape({.center = rect.center() + Float2(0, drop),
           .size = rect.size(),
           .radius = radius,
           .color = color,
           .soft = std::max(size, 0.0F)});
}

[[gnu::flatten]] void Canvas::pixelRect(Float2 center, Float2 size, const Color& color)
{
    addFilled(m_placer.pixelBox(center, size), color);
}

[[gnu::flatten]] void Canvas::pixelWireRect(Float2 center, Float2 size, const Color& color)
{
    addHollow(m_placer.pixelBox(center, size), color);
}

[[gnu::flatten]] void Canvas::pixelLine(Float2 from, Float2 to, const Color& color)
{
    addFilled(m_placer.pixelLine(from, to), color);
}

void Canvas::text(std::string_view text, Float2 position, float size, const Color& color, Anchor anchor,
                  FontId font)
{
    const Affine frame = m_placer.uprightAt(position) * Affine::of({0, 0}, 0, Float2(size));
    if (!(size > 0) || color.a < 0 || !hasExtent(frame) || !isWithinReach(frame.x) || !isWithinReach(frame.y))
        return;

    const Float2 place = placeInBox(anchor);
    float top = -place.y * static_cast<float>(countLinesOfText(text));
    forEachLineOfText(text, [&](std::string_view line) {
        const float width = m_measurer->lineWidth(line, font);
        const glm::dvec2 origin = frame.point({-place.x * width, top});
        if (!line.empty() && isWithinReach(origin))
            m_recorder.addText({.origin = origin,
                                .right = frame.x,
                                .down = frame.y,
                                .width = width,
                                .font = font,
                                .color = tinted(color)},
                               line);
        top += 1;
    });
}

[[gnu::flatten]] void Canvas::sprite(const Texture& texture, Float2 center, Float2 size, const Rect& part,
                                     float rotation, const Color& color)
{
    if (color.a < 0)
        return;
    const Affine frame = m_placer.uprightAt(center, rotation);
    const Rgba8 bytes = tinted(color);
    // A pixel whose centre lies exactly on an edge would show the neighbouring part of a sheet.
    constexpr float marginInPixels = 1.0F / 1024;
    const Float2 pixels = glm::abs(size) * Float2(glm::length(frame.x), glm::length(frame.y));
    const Float2 margin = marginInPixels / glm::max(pixels, 1.0F);
    const Float2 partStart(readLane(part.x), readLane(part.y));
    const Float2 partSize(readLane(part.width), readLane(part.height));
    const auto corner = [&](Float2 place) {
        const Float2 uv = partStart + glm::mix(margin, 1.0F - margin, place) * partSize;
        return ScreenVertex{frame.point((place - 0.5F) * size), uv, bytes};
    };
    m_recorder.addQuad({corner({0, 0}), corner({1, 0}), corner({1, 1}), corner({0, 1})}, texture);
}

void Canvas::mesh(std::span<const MeshVertex> vertices, std::span<const std::int32_t> indices,
                  const Texture& texture)
{
    m_vertices.clear();
    for (const MeshVertex& vertex : vertices)
        m_vertices.push_back({m_placer.toScreen().point(vertex.position), vertex.uv, tinted(vertex.color)});
    m_recorder.addMesh(m_vertices, indices, texture);
}

ShapeSlot Canvas::reserveShape()
{
    return m_recorder.reserveShape();
}

void Canvas::fillShape(ShapeSlot slot, const Shape& shape)
{
    if (auto command = m_placer.shape(shape)) {
        paint(*command, shape);
        m_recorder.replaceShape(slot, *command);
    }
}

} // namespace tidepool
