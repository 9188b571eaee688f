#include "editor/viewport/editor_camera.h"

#include "editor/project/settings/game_settings.h"
#include "editor/project/workspace.h"
#include "editor/viewport/sight.h"
#include "editor/widgets/wording.h"

#include <QSettings>

#include <algorithm>
#include <cmath>

namespace tidepool {
namespace {

/// Keeps the sign, since a game may look at its world upside down.
float usableSize(double size)
{
    return static_cast<float>(std::copysign(std::clamp(std::abs(size), 1e-3, 1e6), size));
}

bool isUsable(const Camera& camera)
{
    return std::isfinite(camera.center.x + camera.center.y) && std::isnormal(camera.size);
}

} // namespace

EditorCamera::EditorCamera(Workspace& workspace, const Sight& sight) : m_workspace(workspace), m_sight(sight)
{
    connect(&workspace.scene(), &OpenScene::changed, this, [this] {
        if (m_workspace.game().state() == PlayState::Stopped)
            load();
    });
    connect(&workspace.game(), &RunningGame::stateChanged, this, &EditorCamera::followPlay);
    load();
}

EditorCamera::~EditorCamera()
{
    store();
}

void EditorCamera::useGames(bool isGames)
{
    if (!isGames && !m_own)
        m_own = games();
    m_isGames = isGames;
    announce();
}

double EditorCamera::magnification() const
{
    return std::abs(games().size / inUse().size);
}

void EditorCamera::pan(Float2 pixels)
{
    Camera camera = inUse();
    camera.center -=
        Float2(camera.worldToScreen(screenSize()).inverse().vector(pixels / m_sight.shrinkage()));
    set(camera);
}

void EditorCamera::zoom(double factor, Float2 pixel)
{
    const Camera before = inUse();
    const glm::dvec2 fixed = before.worldToScreen(screenSize()).inverse().point(pixel / m_sight.shrinkage());
    const float size = usableSize(before.size / factor);
    set({fixed + (glm::dvec2(before.center) - fixed) * (double{size} / before.size), size});
}

void EditorCamera::resetZoom()
{
    if (!m_isGames)
        set({m_own->center, games().size});
}

void EditorCamera::frame(const Bounds& area)
{
    constexpr double room = 2;
    const Float2 half = (area.max - area.min) / 2.0F;
    const float needed = std::max(half.y, half.x * screenSize().y / screenSize().x);
    const float size = inUse().size;
    set({area.min + half, needed > 0 ? usableSize(std::copysign(needed * room, size)) : size});
}

void EditorCamera::set(const Camera& camera)
{
    if (!isUsable(camera))
        return;
    m_own = camera;
    useGames(false);
}

Float2 EditorCamera::screenSize() const
{
    const std::shared_ptr<const DrawList>& picture = m_workspace.game().report().picture;
    const WindowSize usual;
    return picture && picture->screenSize.y > 0 ? picture->screenSize : Float2(usual.width, usual.height);
}

/// With its size in units, even if it shows a unit as a pixel.
Camera EditorCamera::games() const
{
    const std::shared_ptr<const DrawList>& picture = m_workspace.game().report().picture;
    const Camera camera = picture ? picture->gameCamera : Camera();
    return {camera.center, camera.size == 0 ? screenSize().y / 2 : camera.size};
}

Camera EditorCamera::inUse() const
{
    return m_isGames ? games() : *m_own;
}

void EditorCamera::followPlay()
{
    if (m_workspace.game().state() == PlayState::Stopped) {
        load();
    } else if (!m_settingsKey.isEmpty()) {
        store();
        m_settingsKey.clear();
        useGames(true);
    }
}

void EditorCamera::load()
{
    store();
    m_settingsKey =
        settingsGroupOf(m_workspace.documents().game()) + "/cameras/" + toQString(m_workspace.scene().name());
    const QVariantList stored = QSettings().value(m_settingsKey).toList();
    const Camera camera{{stored.value(0).toFloat(), stored.value(1).toFloat()}, stored.value(2).toFloat()};
    m_own = isUsable(camera) ? std::optional(camera) : std::nullopt;
    m_isGames = !m_own || stored.value(3).toBool();
    announce();
}

void EditorCamera::store() const
{
    if (m_own && !m_settingsKey.isEmpty())
        QSettings().setValue(m_settingsKey, QVariantList{double{m_own->center.x}, double{m_own->center.y},
                                                         double{m_own->size}, m_isGames});
}

void EditorCamera::announce()
{
    m_workspace.game().host().gameThread().lookThrough(m_isGames ? nullptr : &*m_own);
    emit changed();
}

} // namespace tidepool
