#include "editor/viewport/advice_note.h"

#include "editor/project/workspace.h"
#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace tidepool {

AdviceNote::AdviceNote(Workspace& workspace, QWidget* picture)
    : m_workspace(workspace),
      m_sentence(makeLabel({}, "prose")),
      m_showCode(makeAction({}, "Show the Code", {}, this)),
      m_fix(makeAction({}, "Fix", {}, this)),
      m_fixButton(makeLinkButton(m_fix))
{
    setLook(this, "group");
    setAttribute(Qt::WA_NoMousePropagation);
    m_sentence->setObjectName("advice");
    m_sentence->setWordWrap(true);
    QAction* dismiss = makeAction(icon("x"), "Dismiss", {}, this);

    QBoxLayout* row = makeRow(this, {10, 5, 5, 5}, 8);
    row->addWidget(new IconLabel(icon("lightbulb", colors().warning), 14));
    row->addWidget(m_sentence, 1);
    row->addWidget(m_fixButton);
    row->addWidget(makeLinkButton(m_showCode));
    row->addWidget(makeToolButton(dismiss));
    QBoxLayout* column = makeColumn(picture, {10, 10, 10, 10});
    column->addStretch(1);
    column->addWidget(this);

    connect(m_showCode, &QAction::triggered, this, [this] { m_workspace.reveal(m_advice->link); });
    connect(m_fix, &QAction::triggered, this,
            [this] { m_workspace.editing().perform(m_advice->fixTitle, m_advice->fix); });
    connect(dismiss, &QAction::triggered, this, [this] {
        m_dismissed = m_sentence->text();
        hide();
    });
    connect(&workspace.project(), &Project::compiled, this, &AdviceNote::refresh);
    connect(&workspace.game(), &RunningGame::stateChanged, this, &AdviceNote::refresh);
    refresh();
}

void AdviceNote::refresh()
{
    const std::shared_ptr<const Program>& program = m_workspace.project().lastGoodProgram();
    m_advice =
        program && m_workspace.game().state() == PlayState::Stopped ? adviseOnClear(*program) : std::nullopt;
    setVisible(m_advice && m_advice->sentence != m_dismissed);
    if (!m_advice)
        return;
    m_sentence->setText(m_advice->sentence);
    m_fix->setText(escapeMnemonics(m_advice->fixTitle));
    m_fixButton->setVisible(!m_advice->fixTitle.isEmpty());
}

} // namespace tidepool
