#include "editor/window/c_permission_bar.h"

#include "editor/project/c_permission.h"
#include "editor/project/workspace.h"
#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"

#include <QBoxLayout>
#include <QPushButton>

namespace tidepool {

CPermissionBar::CPermissionBar(Workspace& workspace) : m_workspace(workspace)
{
    setObjectName("cPermission");
    setLook(this, "panel");
    auto* allow = new QPushButton("Allow");
    auto* deny = new QPushButton("Don't Allow");
    allow->setObjectName("allowC");
    deny->setObjectName("denyC");
    setLook(allow, "primary");

    QBoxLayout* words = makeColumn(nullptr, {}, 1);
    words->addWidget(new ElidedLabel("Build and run this game's C code?", "title"));
    QLabel* warning = makeLabel(
        "It can do anything that you can on this computer. Allow it only if you trust its author.", "muted");
    warning->setWordWrap(true);
    words->addWidget(warning);
    QBoxLayout* row = makeRow(this, {14, 6, 8, 6}, 10);
    row->addWidget(new IconLabel(icon("exclamation-triangle-fill", colors().warning), 16));
    row->addLayout(words, 1);
    row->addWidget(deny);
    row->addWidget(allow);

    connect(allow, &QPushButton::clicked, this, [this] { answer(true); });
    connect(deny, &QPushButton::clicked, this, [this] { answer(false); });
    connect(&workspace.project(), &Project::compiled, this, [this] {
        setVisible(isWithheld() && cPermissionOf(m_workspace.project().path()) == CPermission::Unasked);
    });
    connect(&workspace.game(), &RunningGame::started, this, [this] { setVisible(isWithheld()); });
    hide();
}

bool CPermissionBar::isWithheld() const
{
    const std::shared_ptr<const Program>& program = m_workspace.project().lastGoodProgram();
    return program && !program->cDeclarations.empty() &&
           cPermissionOf(m_workspace.project().path()) != CPermission::Granted;
}

void CPermissionBar::answer(bool isGranted)
{
    hide();
    rememberCPermission(m_workspace.project().path(), isGranted);
    if (isGranted) {
        m_workspace.game().stop();
        m_workspace.project().read();
    }
}

} // namespace tidepool
