#pragma once

#include "core/runtime/draw/color.h"
#include "core/runtime/draw/geometry.h"
#include "core/runtime/draw/text_measurer.h"
#include "core/runtime/draw/texture.h"
#include "core/runtime/inspection.h"

#include <cstdint>
#include <string>
#include <vector>

// A finished frame, as plain data that one thread can hand to another.
//
// Cameras, transforms and tints are already applied: all places are in screen space, in logical
// pixels from the top left, and all numbers are finite. Colours have straight alpha.
//
// Every command has an owner, the entity that its view ran for; null if the view ran once.

namespace tidepool {

enum class ShapeKind : std::uint8_t {
    Box,       ///< With rounded corners, so also a circle or a thick line.
    Ellipse,   ///< Fills the box.
    Arc,       ///< The slice of an Ellipse that `radius` and `soft` describe.
    PixelBox,  ///< An upright Box that covers whole pixels.
    PixelLine, ///< One pixel wide, along the box's width.
};

/// One shape, which goes to the graphics card as it is.
struct ShapeCommand {
    Float2 center;
    Float2 halfSize;
    /// The unit vector along the shape's width. Its bottom is a quarter turn clockwise from there.
    Float2 axis{1, 0};
    /// Of the corners. For an Arc, half the angle that it spans.
    float radius = 0;
    /// How far the edge fades: outwards if positive, else inwards. For an Arc, the angle of its middle.
    float soft = 0;
    /// The width of the border inside the edge. A shape with a border and a clear fill is hollow.
    float outline = 0;
    Rgba8 topColor;
    Rgba8 bottomColor;
    Rgba8 outlineColor;
    ShapeKind kind = ShapeKind::Box;

    // Not an EntityRef, whose padding would spill the command over a cache line.
    code::WorldKind ownerWorld = code::WorldKind::Match;
    Entity ownerEntity;

    EntityRef owner() const { return {ownerWorld, ownerEntity}; }
    bool isHollow() const { return outline > 0 && topColor.a == 0 && bottomColor.a == 0; }
    /// How far it shows beyond its edge.
    float glow() const { return kind != ShapeKind::Arc && soft > 0 ? soft : 0; }
    /// With the glow.
    Bounds bounds() const;
};

static_assert(sizeof(ShapeCommand) == 64);

/// One line of text.
struct TextCommand {
    /// The upper left corner of the line's box.
    Float2 origin;
    // Each spans one line height: the first along the text, the second towards its bottom.
    Float2 right;
    Float2 down;
    /// In line heights.
    float width = 0;
    /// Where its UTF-8 lies in DrawLayer::characters.
    std::uint32_t firstByte = 0;
    std::uint32_t byteCount = 0;
    FontId font = FontId::Regular;
    Rgba8 color;
    EntityRef owner;

    /// From line heights within the box to the screen.
    Affine toScreen() const { return {right, down, origin}; }
    Bounds bounds() const { return toScreen().bounds({{0, 0}, {width, 1}}); }
};

/// Laid out as Dear ImGui's vertex.
struct ScreenVertex {
    Float2 position;
    Float2 uv;
    Rgba8 color;
};

/// Triangles: a sprite or a mesh.
struct MeshCommand {
    /// Where they lie in DrawLayer::indices.
    std::uint32_t firstIndex = 0;
    std::uint32_t indexCount = 0;
    EntityRef owner;
};

/// Fills its batch's clip, whatever the blend mode.
struct ClearCommand {
    Rgba8 color;
    EntityRef owner;
};

enum class BatchKind : std::uint8_t { Clears, Shapes, Texts, Meshes };

/// Consecutive commands of one kind with the same settings: one draw call.
struct DrawBatch {
    BatchKind kind = BatchKind::Shapes;
    BlendMode blend = BlendMode::Alpha;
    Bounds clip = Bounds::everything();
    /// For Meshes.
    Texture texture;
    /// Where the commands lie in the layer's list for their kind.
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

/// Commands, painted batch by batch.
struct DrawLayer {
    std::vector<DrawBatch> batches;

    std::vector<ClearCommand> clears;
    std::vector<ShapeCommand> shapes;
    std::vector<TextCommand> texts;
    std::vector<MeshCommand> meshes;

    std::string characters;
    std::vector<ScreenVertex> vertices;
    std::vector<std::uint32_t> indices;

    std::string_view textOf(const TextCommand& text) const
    {
        return std::string_view(characters).substr(text.firstByte, text.byteCount);
    }
    std::size_t byteCount() const;
    /// Keeps the storage.
    void clear();
};

/// What part of the world the window shows.
struct Camera {
    Float2 center{0, 0};
    /// Half the visible height; 0 for one unit to a pixel.
    float size = 0;

    Affine worldToScreen(Float2 screenSize) const;

    bool operator==(const Camera&) const = default;
};

struct DrawList {
    /// The window that it was drawn for.
    Float2 screenSize{0, 0};
    /// The first camera that the game set, even if another stood in for it.
    Camera gameCamera;
    /// The one that the world was drawn through: that, or what stood in for it.
    Camera camera;
    ImageTable images;
    /// The window is to hide the cursor, and keep it inside.
    bool locksCursor = false;

    /// Painted over black.
    DrawLayer world;
    /// Painted over the world.
    DrawLayer gui;
};

} // namespace tidepool
