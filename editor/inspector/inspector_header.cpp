#include "editor/inspector/inspector_header.h"

#include "editor/inspector/fields/text_field.h"
#include "editor/inspector/watch_controls.h"
#include "editor/project/workspace.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QFocusEvent>
#include <QToolButton>

namespace tidepool {
namespace {

/// The click that enters it selects the name, since a name is mostly replaced as a whole.
class EntityNameField final : public TextField {
public:
    using TextField::TextField;

private:
    void focusInEvent(QFocusEvent* event) override
    {
        TextField::focusInEvent(event);
        m_isEntering = event->reason() == Qt::MouseFocusReason;
    }

    void mouseReleaseEvent(QMouseEvent* event) override
    {
        TextField::mouseReleaseEvent(event);
        if (std::exchange(m_isEntering, false) && !hasSelectedText())
            selectAll();
    }

    bool m_isEntering = false;
};

} // namespace

InspectorHeader::InspectorHeader(Workspace& workspace, const std::function<void(const QString&)>& rename)
    : m_icon(new IconLabel({}, 18)),
      m_name(new ElidedLabel({}, "subject")),
      m_nameField(new EntityNameField(true,
                                      [rename](const QString& typed) {
                                          rename(typed);
                                          return QString();
                                      })),
      m_aside(makeLabel({}, "faint"))
{
    m_name->setObjectName("subject");
    m_nameField->setObjectName("name");
    m_nameField->setAccessibleName("Name");
    m_nameField->setFont(interfaceFont(14, QFont::DemiBold));
    m_name->setMinimumHeight(26);
    QAction* reveal = makeAction({}, "Show the line", {}, this);
    connect(reveal, &QAction::triggered, this, [this, &workspace] { workspace.reveal(m_origin); });
    m_originButton = makeLinkButton(reveal);

    QBoxLayout* title = makeRow(nullptr, {}, 8);
    title->addWidget(m_icon);
    title->addWidget(m_name, 1);
    title->addWidget(m_nameField, 1);
    title->addWidget(m_aside);
    QBoxLayout* origin = makeRow(nullptr, {19, 0, 0, 0});
    origin->addWidget(m_originButton, 0, Qt::AlignLeft);
    origin->addStretch();
    origin->addWidget(makeEntityWatchButtons(workspace));
    QBoxLayout* column = makeColumn(this, {12, 6, 12, 6});
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addLayout(title);
    column->addLayout(origin);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void InspectorHeader::present(const SheetHeading& heading)
{
    m_icon->setIcon(heading.caption.icon());
    m_name->setText(heading.caption.name);
    m_name->setVisible(!heading.isRenamable);
    m_nameField->setValueText(heading.caption.name, heading.caption.name);
    m_nameField->setVisible(heading.isRenamable);
    m_aside->setText(heading.aside);
    m_aside->setVisible(!heading.aside.isEmpty());
    m_origin = heading.origin;
    m_originButton->setText(heading.verb + " at " + escapeMnemonics(m_origin.fileAndLine()));
    m_originButton->setVisible(m_origin.isSomewhere());
}

} // namespace tidepool
