#include "editor/window/bars/c_permission_bar.h"

#include "editor/project/settings/c_permission.h"
#include "editor/project/workspace.h"
#include "editor/theme/theme.h"

#include <QPushButton>

#include <utility>

namespace tidepool {

CPermissionBar::CPermissionBar(Workspace& workspace)
    : Bar("cPermission", Tone::Question), m_workspace(workspace)
{
    setWords("Build and run this game's C code?",
             "It can do anything that you can on this computer. Allow it only if you trust its author.");
    addButton("Don't Allow", "denyC", [this] { answer(false); });
    setLook(addButton("Allow", "allowC", [this] { answer(true); }), "primary");

    connect(&workspace.project(), &Project::compiled, this, [this] {
        setAsking(isWithheld() && cPermissionOf(m_workspace.project().path()) == CPermission::Unasked);
    });
    connect(&workspace.game(), &RunningGame::started, this, [this] { setAsking(isWithheld()); });
}

bool CPermissionBar::isWithheld() const
{
    const std::shared_ptr<const Program>& program = m_workspace.project().lastGoodProgram();
    return program && !program->cDeclarations.empty() &&
           cPermissionOf(m_workspace.project().path()) != CPermission::Granted;
}

void CPermissionBar::setAsking(bool isAsking)
{
    setVisible(isAsking);
    if (std::exchange(m_isPending, isAsking) != isAsking)
        emit pendingChanged();
}

void CPermissionBar::answer(bool isGranted)
{
    rememberCPermission(m_workspace.project().path(), isGranted);
    if (!isGranted)
        return setAsking(false);
    hide();
    const RunningGame& game = m_workspace.game();
    const bool wasHeldUp = game.state() != PlayState::Stopped && !game.acceptsEdits();
    m_workspace.project().read();
    if (wasHeldUp)
        emit startAllowed();
}

} // namespace tidepool
