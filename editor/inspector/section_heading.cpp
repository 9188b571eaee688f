#include "editor/inspector/section_heading.h"

#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/focus_offers.h"
#include "editor/widgets/menus.h"

#include <QBoxLayout>
#include <QMenu>

namespace tidepool {

SectionHeading::SectionHeading(FieldContext& context, QString address, const QString& title,
                               std::function<void(QMenu&)> fillMenu)
    : m_context(context),
      m_address(std::move(address)),
      m_fillMenu(std::move(fillMenu)),
      m_aside(makeLabel({}, "faint"))
{
    setObjectName("fold");
    setText(title);
    styleAsFold(*this, "heading");
    connect(this, &QToolButton::clicked, this, [this] {
        if (!m_context.toggledFolds.remove(m_address))
            m_context.toggledFolds.insert(m_address);
    });
    m_aside->setObjectName("aside");
    m_aside->setAttribute(Qt::WA_TransparentForMouseEvents);
    QBoxLayout* row = makeRow(this, {0, 0, m_fillMenu ? 2 : 8, 0});
    row->addStretch();
    row->addWidget(m_aside);
    if (!m_fillMenu)
        return;

    offerWhileFocused(*this, m_fillMenu);
    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(this, &QToolButton::customContextMenuRequested, this,
            [this](QPoint at) { popUpMenu(mapToGlobal(at)); });
    QToolButton* more = makeToolButton(makeAction(tidepool::icon("three-dots"), "More", {}, this));
    connect(more, &QToolButton::clicked, this, [this, more] { popUpMenu(cornerUnder(*more)); });
    row->addWidget(more);
}

void SectionHeading::showIcon(const QString& name, const ThemeColor& tint)
{
    if (std::exchange(m_iconName, name) != name)
        setIcon(tidepool::icon(name, tint));
}

void SectionHeading::showOpen(bool isOpen)
{
    showIcon(isOpen ? "chevron-down" : "chevron-right", colors().mutedText);
}

void SectionHeading::setAside(const QString& text)
{
    m_aside->setText(text);
}

void SectionHeading::popUpMenu(QPoint at)
{
    QMenu* menu = makePopupMenu(parentWidget());
    m_fillMenu(*menu);
    menu->popup(at);
}

} // namespace tidepool
