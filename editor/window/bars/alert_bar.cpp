#include "editor/window/bars/alert_bar.h"

#include "editor/project/workspace.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"
#include "editor/window/bars/c_permission_bar.h"

#include <QAction>
#include <QPushButton>
#include <QToolButton>

#include <algorithm>

namespace tidepool {
namespace {

QString headlineOfFault(const RunningGame& game)
{
    const std::optional<GameFault>& fault = game.report().fault;
    const QString where = fault && !fault->circumstances.empty() ? ' ' + toQString(fault->circumstances) : "";
    return (game.acceptsEdits() ? "Paused by a fault" : "Ended by a fault") + where;
}

} // namespace

AlertBar::AlertBar(Workspace& workspace, const CPermissionBar& cPermission)
    : Bar("alert", Tone::Error), m_workspace(workspace), m_cPermission(cPermission)
{
    QAction* reveal = makeAction({}, "Show the line", {}, this);
    m_place = makeLinkButton(reveal);
    addWidget(m_place);
    m_retry = addButton({}, "retry", [this] { m_workspace.game().play(); });

    connect(reveal, &QAction::triggered, this, [this] { m_workspace.reveal(m_link); });
    connect(&cPermission, &CPermissionBar::pendingChanged, this, &AlertBar::refresh);
    connect(&workspace.game(), &RunningGame::stateChanged, this, &AlertBar::refresh);
    connect(&workspace, &Workspace::findingsChanged, this, [this] {
        m_wasRefused = false;
        refresh();
    });
    connect(&workspace.game(), &RunningGame::startRefused, this, [this] {
        m_wasRefused = true;
        refresh();
    });
}

void AlertBar::setCodeOnShow(bool isOnShow)
{
    m_isCodeOnShow = isOnShow;
    refresh();
}

bool AlertBar::tellsOfErrors() const
{
    // That has a bar of its own.
    if (m_workspace.documents().isGone() && !m_wasRefused)
        return false;
    const std::vector<Finding>& findings = m_workspace.project().findings();
    const auto error = std::ranges::find_if(findings, &Finding::isError);
    return error != findings.end() && (!m_isCodeOnShow || m_wasRefused || !error->link().isSomewhere());
}

QString AlertBar::headline() const
{
    const Project& project = m_workspace.project();
    const bool isStopped = m_workspace.game().state() == PlayState::Stopped;
    if (!tellsOfErrors())
        return isStopped ? "The preview failed" : headlineOfFault(m_workspace.game());

    const QString errors =
        counted(std::ranges::count_if(project.findings(), &Finding::isError), "error", "errors");
    if (m_wasRefused)
        return QString(project.hasErrorsOnlyInScenes() ? "Cannot play: the scenes have %1"
                                                       : "Cannot play: the code has %1")
            .arg(errors);
    if (project.hasErrorsOnlyInScenes())
        return QString(isStopped ? "The scenes have %1, so the preview leaves out what is wrong"
                                 : "The scenes have %1")
            .arg(errors);
    if (!isStopped)
        return QString("The code has %1, so the old code keeps running").arg(errors);
    if (project.lastGoodProgram())
        return QString("The code has %1, so this is the last version that compiled").arg(errors);
    return QString("The code has %1").arg(errors);
}

void AlertBar::refresh()
{
    const std::vector<Finding>& findings = m_workspace.project().findings();
    const RunningGame& game = m_workspace.game();
    std::optional<Finding> cause;
    if (tellsOfErrors())
        cause = *std::ranges::find_if(findings, &Finding::isError);
    else if (!m_cPermission.isPending())
        cause = game.fault();
    setVisible(cause.has_value());
    if (!cause)
        return;
    m_link = cause->link();
    setWords(headline(), toQString(cause->diagnostic.message));
    m_place->setText(escapeMnemonics(m_link.fileLineAndColumn()));
    m_place->setVisible(m_link.isSomewhere());
    m_retry->setText(game.acceptsEdits() ? "Try Again" : "Restart");
    m_retry->setVisible(game.state() == PlayState::Faulted && !tellsOfErrors());
}

} // namespace tidepool
