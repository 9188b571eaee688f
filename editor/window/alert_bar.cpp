#include "editor/window/alert_bar.h"

#include "editor/project/workspace.h"
#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

#include <algorithm>

namespace tidepool {

AlertBar::AlertBar(Workspace& workspace)
    : m_workspace(workspace),
      m_headline(new ElidedLabel({}, "title")),
      m_message(new ElidedLabel({}, "muted"))
{
    setLook(this, "alert");
    m_headline->setObjectName("alertHeadline");
    m_message->setObjectName("alertMessage");
    QAction* reveal = makeAction({}, "Show the line", {}, this);
    m_place = makeToolButton(reveal, Qt::ToolButtonTextOnly);
    setLook(m_place, "link");

    QBoxLayout* words = makeColumn(nullptr, {}, 1);
    words->addWidget(m_headline);
    words->addWidget(m_message);
    QBoxLayout* row = makeRow(this, {14, 6, 8, 6}, 10);
    row->addWidget(new IconLabel(icon("x-octagon-fill", colors().error), 16));
    row->addLayout(words, 1);
    row->addWidget(m_place);

    connect(reveal, &QAction::triggered, this, [this] { m_workspace.reveal(m_link); });
    connect(&workspace, &Workspace::findingsChanged, this, [this] {
        m_wasRefused = false;
        refresh();
    });
    connect(&workspace.game(), &RunningGame::startRefused, this, [this] {
        m_wasRefused = true;
        refresh();
    });
    hide();
}

QString AlertBar::headline() const
{
    const Project& project = m_workspace.project();
    const QString errors =
        counted(std::ranges::count_if(project.findings(), &Finding::isError), "error", "errors");
    if (m_wasRefused)
        return QString("Cannot play: the code has %1").arg(errors);
    if (!project.hasErrors())
        return m_workspace.game().state() == PlayState::Stopped ? "The preview failed"
                                                                : "The game was stopped";
    if (project.lastGoodProgram())
        return QString("The code has %1, so this is the last version that compiled").arg(errors);
    return QString("The code has %1").arg(errors);
}

void AlertBar::refresh()
{
    const std::vector<Finding>& findings = m_workspace.project().findings();
    const auto error = std::ranges::find_if(findings, &Finding::isError);
    const std::optional<Finding> cause = error != findings.end() ? *error : m_workspace.game().fault();
    setVisible(cause.has_value());
    if (!cause)
        return;
    m_link = cause->link();
    m_headline->setText(headline());
    m_message->setText(toQString(cause->diagnostic.message));
    m_message->setToolTip(plainToolTip(m_message->text()));
    m_place->setText(m_link.fileLineAndColumn().replace('&', "&&"));
    m_place->setVisible(m_link.isSomewhere());
}

} // namespace tidepool
