#pragma once

#include "core/runtime/draw/draw_list.h"
#include "core/runtime/draw/draw_recorder.h"
#include "core/runtime/draw/grid_images.h"
#include "core/runtime/draw/shapes.h"

#include <optional>
#include <span>

namespace tidepool {

/// What holds for all that is drawn next. These are the values at the start of a frame.
struct DrawSettings {
    /// Nothing for screen space.
    std::optional<Camera> camera = Camera{};
    /// Applied before the camera.
    Affine transform;
    BlendMode blend = BlendMode::Alpha;
    Color tint = Color::white();
    /// In screen space.
    Bounds clip = Bounds::everything();
};

/// Laid out as Tide's `Vertex`.
struct MeshVertex {
    Float2 position{0, 0};
    Float2 uv{0, 0};
    Color color = Color::white();
};

/// Turns drawing calls into a DrawList, a frame at a time.
///
/// Places and lengths are in the units of the current settings. Any value is safe to pass: what
/// has no extent, or holds a NaN, draws nothing.
class Canvas {
public:
    explicit Canvas(const TextMeasurer& measurer = roughTextMeasurer()) : m_measurer(&measurer) {}

    /// Starts a frame in the world layer, with fresh settings. An old list lends it its storage.
    void begin(Float2 screenSize, DrawList recycled = {});
    /// The frame's list; a blank one if the recorder overflowed.
    DrawList finish();

    Float2 screenSize() const { return m_screenSize; }
    /// Chooses the layer and the owner, and revises what was drawn.
    DrawRecorder& recorder() { return m_recorder; }
    ImageTable& images() { return m_images; }
    std::optional<ImageId> imageOfGrid(ValueView grid) { return m_gridImages.imageOf(grid, m_images); }
    /// A camera that stands in for every one that the game sets. Set it between frames.
    void setCameraOverride(std::optional<Camera> camera) { m_cameraOverride = camera; }

    void setLocksCursor(bool locksCursor) { m_locksCursor = locksCursor; }

    const DrawSettings& settings() const { return m_settings; }
    void setSettings(const DrawSettings& settings);
    /// Also makes it the frame's DrawList::gameCamera, if it is the first.
    void setCamera(const Camera& camera);
    /// Keeps a copy of the settings, until `takeSavedSettings` returns it. Copies stack.
    void saveSettings() { m_savedSettings.push_back(m_settings); }
    DrawSettings takeSavedSettings();

    Affine cameraToScreen() const;
    // Both ignore the transform, and give zero if the window or the camera has no extent.
    Float2 worldToScreen(Float2 point) const;
    Float2 screenToWorld(Float2 point) const;
    /// The upright box that `rect` takes up on the screen.
    Bounds screenBounds(const Rect& rect) const;

    void clear(const Color& color);

    // With smooth edges.
    void shape(const Shape& shape);
    void circle(Float2 center, float radius, const Color& color);
    /// One pixel wide, at any zoom.
    void wireCircle(Float2 center, float radius, const Color& color);
    void arc(const Arc& arc, const Color& color);
    void line(Float2 from, Float2 to, float width, const Color& color);
    /// A box that fades out over `size`, moved down by a quarter of it.
    void shadow(const Rect& rect, float radius, float size, const Color& color);

    // On whole pixels.
    void pixelRect(Float2 center, Float2 size, const Color& color);
    void pixelWireRect(Float2 center, Float2 size, const Color& color);
    void pixelLine(Float2 from, Float2 to, const Color& color);

    /// `size` is the height of a line. The anchor also aligns the lines.
    void text(std::string_view text, Float2 position, float size, const Color& color,
              Anchor anchor = Anchor::UpperLeft, FontId font = FontId::Regular);
    Float2 measureText(std::string_view text, float size, FontId font = FontId::Regular) const
    {
        return m_measurer->measure(text, size, font);
    }

    /// Shows the `part` of the image, in uv, upright. A negative size mirrors it.
    void sprite(const Texture& texture, Float2 center, Float2 size, const Rect& part, float rotation,
                const Color& color);
    /// Drops the triangles that have an index out of range, and leftover indices.
    void mesh(std::span<const MeshVertex> vertices, std::span<const std::int32_t> indices,
              const Texture& texture = {});

    /// Holds a place in the paint order for a shape that is known only later, such as the panel
    /// behind some widgets.
    ShapeSlot reserveShape();
    /// Uses the current camera, transform and tint, but the clip and blend mode of the slot.
    void fillShape(ShapeSlot slot, const Shape& shape);

private:
    Float2 convert(const Affine& map, Float2 point) const;
    Rgba8 tinted(const Color& color) const;
    void paint(ShapeCommand& command, const Shape& shape) const;
    void circleAsShape(Float2 center, float radius, const Color& color);
    void addFilled(std::optional<ShapeCommand> command, const Color& color);
    /// One pixel wide, if the command has no outline yet.
    void addHollow(std::optional<ShapeCommand> command, const Color& color);

    const TextMeasurer* m_measurer;
    ImageTable m_images;
    GridImages m_gridImages;
    std::optional<Camera> m_cameraOverride;

    Float2 m_screenSize{0, 0};
    std::optional<Camera> m_gameCamera;
    bool m_locksCursor = false;
    DrawSettings m_settings;
    std::vector<DrawSettings> m_savedSettings;
    ShapePlacer m_placer;
    DrawRecorder m_recorder;
    /// The storage for a mesh on its way to the recorder.
    std::vector<ScreenVertex> m_vertices;
};

} // namespace tidepool
