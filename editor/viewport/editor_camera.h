#pragma once

#include "core/runtime/draw/draw_list.h"

#include <QObject>

namespace tidepool {

class Sight;
class Workspace;

/// What the viewport looks through: the game's camera until the user pans or zooms, and then one of
/// their own. That one is remembered for each scene. Play starts with the game's, and Stop undoes
/// whatever was done to the view while playing.
class EditorCamera final : public QObject {
    Q_OBJECT

public:
    EditorCamera(Workspace& workspace, const Sight& sight);
    ~EditorCamera() override;

    bool isGames() const { return m_isGames; }
    void useGames(bool isGames);
    Camera inUse() const;
    /// 1 where things are as large as the game shows them.
    double magnification() const;

    // Each starts from the camera in use. Places are in the viewport's pixels.

    void pan(Float2 pixels);
    /// What is at `pixel` stays there.
    void zoom(double factor, Float2 pixel);
    void resetZoom();
    /// Shows a part of the world in the middle, with room around it. A single point keeps the zoom.
    void frame(const Bounds& area);
    void set(const Camera& camera);

signals:
    void changed();

private:
    Float2 screenSize() const;
    Camera games() const;
    void followPlay();
    void load();
    void store() const;
    void announce();

    Workspace& m_workspace;
    const Sight& m_sight;
    /// Where the open scene's camera is kept. Empty while the game plays.
    QString m_settingsKey;
    std::optional<Camera> m_own;
    bool m_isGames = true;
};

} // namespace tidepool
