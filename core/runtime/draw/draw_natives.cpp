#include "core/runtime/draw/draw_natives.h"

#include "core/ecs/values/text.h"
#include "core/runtime/context.h"
#include "core/runtime/draw/canvas.h"
#include "core/runtime/draw/lane_reads.h"
#include "core/runtime/world/running_world.h"

#include <fmt/format.h>
#include <glm/mat3x3.hpp>

namespace tidepool {

namespace {

/// Lends the canvas to one drawing call: for the entity that owns it, and with a fault if it overflows.
class OwnedCanvas {
public:
    explicit OwnedCanvas(Context& context) : m_context(context)
    {
        if (context.drawnFor.empty()) [[likely]]
            context.canvas->recorder().setOwner({context.entityWorld, context.entity});
        else
            context.canvas->recorder().setOwner(context.drawnFor.back());
    }
    ~OwnedCanvas()
    {
        if (m_context.canvas->recorder().hasOverflowed()) [[unlikely]]
            raiseOverflow(m_context);
    }

    Canvas* operator->() const { return m_context.canvas; }

private:
    [[gnu::noinline]] static void raiseOverflow(Context& context)
    {
        context.raise(fmt::format(
            "this frame draws more than its limit of {} MB, which is about {} million shapes",
            DrawRecorder::byteLimit >> 20, DrawRecorder::byteLimit / sizeof(ShapeCommand) / 1'000'000));
    }

    Context& m_context;
};

template <class Element>
std::span<const Element> elementsOfList(const HeapObject* list)
{
    if (!list)
        return {};
    const std::byte* elements = reinterpret_cast<const std::byte*>(list) + listElementsOffset;
    return {reinterpret_cast<const Element*>(elements), static_cast<std::size_t>(list->count)};
}

/// A game can make an enum of any number; what is no member counts as `fallback`.
template <class Enum>
Enum memberOr(Enum value, Enum last, Enum fallback)
{
    return value >= Enum{} && value <= last ? value : fallback;
}

Texture sampled(const Texture& texture, TextureFilter filter, TextureWrap wrap)
{
    return {texture.image, memberOr(filter, TextureFilter::Bilinear, texture.filter),
            memberOr(wrap, TextureWrap::Mirror, texture.wrap)};
}

void clearCanvas(Context& context, const Color& color)
{
    OwnedCanvas(context)->clear(color);
}

void drawShape(Context& context, const Shape& shape)
{
    OwnedCanvas(context)->shape(shape);
}

[[gnu::flatten]] void drawCircle(Context& context, const Float2& center, float radius, const Color& color)
{
    OwnedCanvas(context)->circle(readLanes(center), radius, color);
}

void drawWireCircle(Context& context, const Float2& center, float radius, const Color& color)
{
    OwnedCanvas(context)->wireCircle(readLanes(center), radius, color);
}

void drawArc(Context& context, const Float2& center, float radius, float start, float sweep, float width,
             const Color& color)
{
    OwnedCanvas(context)->arc({center, radius, start, sweep, width}, color);
}

void drawLine(Context& context, const Float2& from, const Float2& to, float width, const Color& color)
{
    OwnedCanvas(context)->line(readLanes(from), readLanes(to), width, color);
}

void drawShadow(Context& context, const Rect& rect, float radius, float size, const Color& color)
{
    OwnedCanvas(context)->shadow(rect, radius, size, color);
}

void drawPixelRect(Context& context, const Float2& center, const Float2& size, const Color& color)
{
    OwnedCanvas(context)->pixelRect(readLanes(center), readLanes(size), color);
}

void drawPixelWireRect(Context& context, const Float2& center, const Float2& size, const Color& color)
{
    OwnedCanvas(context)->pixelWireRect(readLanes(center), readLanes(size), color);
}

void drawPixelLine(Context& context, const Float2& from, const Float2& to, const Color& color)
{
    OwnedCanvas(context)->pixelLine(readLanes(from), readLanes(to), color);
}

void drawText(Context& context, const Text& text, const Float2& position, float size, const Color& color,
              Anchor anchor, FontId font)
{
    OwnedCanvas(context)->text(text.view(), position, size, color, anchor, font);
}

void measureText(Context& context, const Text& text, float size, FontId font, Float2& result)
{
    result = context.canvas->measureText(text.view(), size, font);
}

void drawSprite(Context& context, const Texture& texture, const Float2& center, const Float2& size,
                const Rect& part, float rotation, const Color& color, TextureFilter filter, TextureWrap wrap)
{
    OwnedCanvas(context)->sprite(sampled(texture, filter, wrap), readLanes(center), readLanes(size), part,
                                 rotation, color);
}

void drawMesh(Context& context, HeapObject* const& vertices, HeapObject* const& indices,
              const Texture& texture, TextureFilter filter, TextureWrap wrap)
{
    OwnedCanvas(context)->mesh(elementsOfList<MeshVertex>(vertices), elementsOfList<std::int32_t>(indices),
                               sampled(texture, filter, wrap));
}

void textureSize(Context& context, const Texture& texture, glm::ivec2& result)
{
    const auto image = context.canvas->images().find(texture.image);
    result = image ? glm::ivec2(image->width, image->height) : glm::ivec2(0);
}

/// As the prelude's enum of that name.
enum class DrawSetting : std::int32_t { Camera, Blend, Tint, Clip, Transform };

/// Puts back one setting from the last saved copy. A block leaves the others as its body set them.
void restoreSetting(Context& context, DrawSetting setting)
{
    const DrawSettings saved = context.canvas->takeSavedSettings();
    DrawSettings settings = context.canvas->settings();
    switch (setting) {
    case DrawSetting::Camera: settings.camera = saved.camera; break;
    case DrawSetting::Blend: settings.blend = saved.blend; break;
    case DrawSetting::Tint: settings.tint = saved.tint; break;
    case DrawSetting::Clip: settings.clip = saved.clip; break;
    case DrawSetting::Transform: settings.transform = saved.transform; break;
    }
    context.canvas->setSettings(settings);
}

template <class Member, class NewValue>
void changeSetting(Context& context, Member DrawSettings::* member, const NewValue& value)
{
    DrawSettings settings = context.canvas->settings();
    settings.*member = value;
    context.canvas->setSettings(settings);
}

void saveSettings(Context& context)
{
    context.canvas->saveSettings();
}

void setCamera(Context& context, const Float2& center, float size)
{
    context.canvas->setCamera({center, size});
}

void resetCamera(Context& context)
{
    changeSetting(context, &DrawSettings::camera, Camera{});
}

void setScreen(Context& context)
{
    changeSetting(context, &DrawSettings::camera, std::nullopt);
}

void setBlend(Context& context, BlendMode mode)
{
    changeSetting(context, &DrawSettings::blend, memberOr(mode, BlendMode::Replace, BlendMode::Alpha));
}

void multiplyTint(Context& context, const Color& color)
{
    changeSetting(context, &DrawSettings::tint, context.canvas->settings().tint * color);
}

void setTint(Context& context, const Color& color)
{
    changeSetting(context, &DrawSettings::tint, color);
}

void narrowClip(Context& context, const Rect& rect)
{
    const Canvas& canvas = *context.canvas;
    changeSetting(context, &DrawSettings::clip,
                  canvas.settings().clip.intersected(canvas.screenBounds(rect)));
}

void resetClip(Context& context)
{
    changeSetting(context, &DrawSettings::clip, Bounds::everything());
}

void composeTransform(Context& context, const Float2& offset, float rotation, const Float2& scale)
{
    changeSetting(context, &DrawSettings::transform,
                  context.canvas->settings().transform * Affine::of(offset, rotation, scale));
}

void composeMatrix(Context& context, const glm::mat3& matrix)
{
    const Affine map{Float2(matrix[0]), Float2(matrix[1]), Float2(matrix[2])};
    changeSetting(context, &DrawSettings::transform, context.canvas->settings().transform * map);
}

void worldToScreenMatrix(Context& context, glm::mat3& result)
{
    const Affine map = context.canvas->cameraToScreen();
    result = {glm::vec3(map.x, 0), glm::vec3(map.y, 0), glm::vec3(map.origin, 1)};
}

void resetTransform(Context& context)
{
    changeSetting(context, &DrawSettings::transform, Affine{});
}

template <code::WorldKind kind>
void beginOwner(Context& context, Entity entity)
{
    context.drawnFor.emplace_back() = {kind, entity};
}

void endOwner(Context& context)
{
    context.drawnFor.pop_back();
}

template <code::WorldKind kind>
std::int32_t drawingOrderOf(Context& context, Entity entity)
{
    RunningWorld* world = (*context.worlds)[kind];
    const std::optional<std::uint32_t> order = world ? world->hierarchyOrder().of(entity) : std::nullopt;
    if (!order)
        return -1;
    const RunningWorld* earlier = kind == code::WorldKind::Local ? context.worlds->match : nullptr;
    return static_cast<std::int32_t>(*order + (earlier ? earlier->storage().entityCount() : 0));
}

float screenWidth(Context& context)
{
    return context.canvas->screenSize().x;
}

float screenHeight(Context& context)
{
    return context.canvas->screenSize().y;
}

void convertWorldToScreen(Context& context, const Float2& point, Float2& result)
{
    result = context.canvas->worldToScreen(point);
}

void convertScreenToWorld(Context& context, const Float2& point, Float2& result)
{
    result = context.canvas->screenToWorld(point);
}

} // namespace

void addDrawNatives(Natives& natives)
{
    natives.add("Draw.Clear", clearCanvas);
    natives.add("Draw.Shape", drawShape);
    natives.add("Draw.Circle", drawCircle);
    natives.add("Draw.WireCircle", drawWireCircle);
    natives.add("Draw.Arc", drawArc);
    natives.add("Draw.Line", drawLine);
    natives.add("Draw.Shadow", drawShadow);
    natives.add("Draw.PixelRect", drawPixelRect);
    natives.add("Draw.PixelWireRect", drawPixelWireRect);
    natives.add("Draw.PixelLine", drawPixelLine);
    natives.add("Draw.Text", drawText);
    natives.add("Draw.MeasureText", measureText);
    natives.add("Draw.Sprite", drawSprite);
    natives.add("Draw.Mesh", drawMesh);
    natives.add("Texture.size", textureSize);
    natives.add("Draw.SaveSettings", saveSettings);
    natives.add("Draw.RestoreSetting", restoreSetting);
    natives.add("Draw.SetCamera", setCamera);
    natives.add("Draw.ResetCamera", resetCamera);
    natives.add("Draw.SetScreen", setScreen);
    natives.add("Draw.SetBlend", setBlend);
    natives.add("Draw.MultiplyTint", multiplyTint);
    natives.add("Draw.SetTint", setTint);
    natives.add("Draw.NarrowClip", narrowClip);
    natives.add("Draw.ResetClip", resetClip);
    natives.add("Draw.ComposeMatrix", composeMatrix);
    natives.add("Draw.WorldToScreenMatrix", worldToScreenMatrix);
    natives.add("Draw.ComposeTransform", composeTransform);
    natives.add("Draw.ResetTransform", resetTransform);
    natives.add("Draw.BeginOwner", beginOwner<code::WorldKind::Match>);
    natives.add("Draw.BeginLocalOwner", beginOwner<code::WorldKind::Local>);
    natives.add("Draw.EndOwner", endOwner);
    natives.add("Draw.OrderOfEntity", drawingOrderOf<code::WorldKind::Match>);
    natives.add("Draw.OrderOfLocalEntity", drawingOrderOf<code::WorldKind::Local>);
    natives.add("Screen.width", screenWidth);
    natives.add("Screen.height", screenHeight);
    natives.add("Draw.WorldToScreen", convertWorldToScreen);
    natives.add("Draw.ScreenToWorld", convertScreenToWorld);
}

} // namespace tidepool
