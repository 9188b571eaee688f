#include "editor/inspector/section_view.h"

#include "editor/inspector/field_rows.h"
#include "editor/inspector/section_heading.h"
#include "editor/inspector/watch_controls.h"
#include "editor/theme/colors.h"
#include "editor/widgets/controls.h"

#include <QBoxLayout>
#include <QMenu>

namespace tidepool {

SectionView::SectionView(InspectorContext& context, std::string name, const Type* type)
    : m_context(context),
      m_name(std::move(name)),
      m_type(type),
      m_heading(new SectionHeading(context.fields, toQString(m_name), toQString(lastPartOf(m_name)),
                                   [this](QMenu& menu) { fillMenu(menu); })),
      m_rows(new FieldRows(context, toQString(m_name), type))
{
    setObjectName(toQString(m_name));
    m_heading->setToolTip(toQString(m_name + '\n' + (type ? type->documentation : "")).trimmed());
    connect(m_heading, &QToolButton::clicked, this, &SectionView::showFold);
    m_rows->setContentsMargins(0, 6, 0, 2);
    QBoxLayout* column = makeColumn(this);
    column->addWidget(m_heading);
    column->addWidget(m_rows);
}

void SectionView::present(const SheetSection& section, const QStringList& searched)
{
    const bool isWanted = m_rows->present(section, searched);
    m_isRemovable = section.isRemovable;
    m_isSearched = !searched.isEmpty();
    showFold();
    setVisible(isWanted);
}

void SectionView::showFold()
{
    const bool isOpen = !m_rows->isEmpty() && (m_isSearched || !m_heading->isFolded());
    if (!m_type)
        m_heading->showIcon("exclamation-triangle-fill", colors().error);
    else if (m_rows->isEmpty())
        m_heading->showIcon("dot", colors().mutedText);
    else
        m_heading->showOpen(isOpen);
    m_rows->setVisible(isOpen);
}

void SectionView::fillMenu(QMenu& menu)
{
    const std::vector<std::string> setFields = m_rows->setFields();
    const bool isSingleton = m_context.program->findSingleton(m_name).has_value();
    menu.addAction("Revert All Fields", this,
                   [this, setFields] { m_context.subject->revert({m_name}, setFields); })
        ->setEnabled(!setFields.empty());
    if (!isSingleton)
        menu.addAction("Remove Component", this, [this] { m_context.subject->removeComponent(m_name); })
            ->setEnabled(m_isRemovable);
    if (m_type) {
        offerWatching(menu, m_context, *m_type, {m_name}, {}, *m_type);
        offerDeclaration(menu, m_context, isSingleton ? "Singleton" : "Component", *m_type);
    }
}

} // namespace tidepool
