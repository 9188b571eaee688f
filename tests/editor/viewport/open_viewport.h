#pragma once

#include "editor/viewport/scene_view.h"
#include "tests/editor/open_editor.h"

namespace tidepool {

/// Waits until the picture in the viewport is that of the text and the camera.
[[nodiscard]] bool awaitPicture(const OpenEditor& editor);

/// The editor on games/quay.tide or other code, worked by places in the world.
class OpenViewport : public OpenEditor {
public:
    explicit OpenViewport(const QString& code = testGame("quay"));

    SceneView* view() const { return find<SceneView>(); }
    QPoint pixelOf(glm::dvec2 place) const { return view()->sight().projection().toScreen(place).toPoint(); }
    [[nodiscard]] bool settle() const { return awaitPicture(*this); }

    void clickAt(glm::dvec2 place, Qt::KeyboardModifiers modifiers = {}) const
    {
        click(view(), pixelOf(place), modifiers);
    }
    /// Leaves the button down.
    void beginDrag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {},
                   Qt::MouseButton button = Qt::LeftButton) const;
    void endDrag(QPoint at, Qt::MouseButton button = Qt::LeftButton) const;
    void dragPixels(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {},
                    Qt::MouseButton button = Qt::LeftButton) const;
    void dragPlaces(glm::dvec2 from, glm::dvec2 to, Qt::KeyboardModifiers modifiers = {}) const
    {
        dragPixels(pixelOf(from), pixelOf(to), modifiers);
    }
    void turnWheel(QPoint at, int notches) const;

    /// The block of an entity, up to its first child, with single spaces.
    QString blockOf(const QString& name) const;
    /// In the previewed world, as `x, y`.
    QString placeOf(const std::string& dottedPath) const;
    /// The names of the selected entities, sorted; `spawned` for one of no scene file.
    QString selected() const;
    static authoring::EntityPath path(const std::string& dotted)
    {
        return {"Main", authoring::undotted(dotted)};
    }
};

} // namespace tidepool
