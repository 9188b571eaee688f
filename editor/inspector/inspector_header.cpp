#include "editor/inspector/inspector_header.h"

#include "editor/project/workspace.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace tidepool {

InspectorHeader::InspectorHeader(Workspace& workspace)
    : m_icon(new IconLabel({}, 18)), m_name(new ElidedLabel({}, "subject")), m_aside(makeLabel({}, "faint"))
{
    m_name->setObjectName("subject");
    QAction* reveal = makeAction({}, "Show the line", {}, this);
    connect(reveal, &QAction::triggered, this, [this, &workspace] { workspace.reveal(m_origin); });
    m_originButton = makeToolButton(reveal, Qt::ToolButtonTextOnly);
    setLook(m_originButton, "link");

    QBoxLayout* title = makeRow(nullptr, {}, 8);
    title->addWidget(m_icon);
    title->addWidget(m_name, 1);
    title->addWidget(m_aside);
    QBoxLayout* origin = makeRow(nullptr, {19, 0, 0, 0});
    origin->addWidget(m_originButton, 0, Qt::AlignLeft);
    QBoxLayout* column = makeColumn(this, {12, 6, 12, 6});
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addLayout(title);
    column->addLayout(origin);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void InspectorHeader::present(const Caption& caption, const QString& aside, const QString& verb,
                              const SourceLink& origin)
{
    m_icon->setIcon(caption.icon());
    m_name->setText(caption.name);
    m_aside->setText(aside);
    m_origin = origin;
    m_originButton->setText(verb + " at " + origin.fileAndLine().replace('&', "&&"));
    m_originButton->setVisible(origin.isSomewhere());
}

} // namespace tidepool
