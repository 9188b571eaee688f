#include "core/runtime/draw/draw_natives.h"

#include "core/ecs/values/text.h"
#include "core/runtime/context.h"
#include "core/runtime/draw/canvas.h"
#include "core/runtime/draw/lane_reads.h"
#include "core/runtime/draw/member_or.h"
#include "core/runtime/world/running_world.h"

#include <fmt/format.h>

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
    natives.add("Draw.BeginOwner", beginOwner<code::WorldKind::Match>);
    natives.add("Draw.BeginLocalOwner", beginOwner<code::WorldKind::Local>);
    natives.add("Draw.EndOwner", endOwner);
    natives.add("Draw.OrderOfEntity", drawingOrderOf<code::WorldKind::Match>);
    natives.add("Draw.OrderOfLocalEntity", drawingOrderOf<code::WorldKind::Local>);
}

} // namespace tidepool
