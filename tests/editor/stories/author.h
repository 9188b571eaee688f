#pragma once

#include "editor/viewport/scene_view.h"
#include "tests/editor/inspector/inspected_game.h"
#include "tests/editor/palette/palette_user.h"

namespace tidepool {

/// Someone who builds a scene with all the panels, by mouse and keyboard alone.
/// Places are in the world, and entities go by the names on their rows.
class StoryAuthor : public PaletteUser {
public:
    /// Starts on the welcome page, and picks New Game.
    StoryAuthor();
    explicit StoryAuthor(const Files& files) : PaletteUser(files) {}

    SceneView* viewport() const { return find<SceneView>(); }
    QPoint pixelOf(glm::dvec2 place) const;

    /// Holds a tile of the palette, clicks at each place with snapping, and lets go.
    void stamp(const QString& tile, const std::vector<glm::dvec2>& places) const;
    void clickAt(glm::dvec2 place, Qt::KeyboardModifiers modifiers = {}) const;
    /// With Ctrl held, so that it snaps.
    void dragInViewport(glm::dvec2 from, glm::dvec2 to) const;
    void dragInHierarchy(const QString& name, const QString& onto) const;

    /// Waits for the inspector to have a row.
    [[nodiscard]] bool shows(const QString& address) const;
    // These work on the selection, in the inspector.
    void set(const QString& address, const QString& typed, const QString& part = {}) const;
    void colour(const QString& address, const QString& hex) const;
    void addComponent(const QString& typed) const;

    /// Plays at least so many ticks, and pauses.
    void playFor(int ticks) const;
    void stop() const;
    /// Closes the game, and picks it from the welcome page's recent ones.
    void reopen();

    /// In the world on show. Not a number if it lacks that entity.
    glm::vec2 positionOf(const std::string& dottedPath) const;
    QColor colourAt(glm::dvec2 place) const { return pixelInViewport(pixelOf(place)); }
    /// Of a saved file, with single spaces.
    QString saved(const QString& file) const { return QString::fromUtf8(onDisk(file)).simplified(); }

private:
    void awaitWindow() const;

    template <class Widget>
    Widget* control(const QString& address, const QString& name) const
    {
        return static_cast<Widget*>(findInInspector(*this, address, name, Widget::staticMetaObject));
    }
};

} // namespace tidepool
