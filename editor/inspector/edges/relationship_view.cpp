#include "editor/inspector/edges/relationship_view.h"

#include "editor/inspector/edges/target_choice.h"
#include "editor/inspector/field_rows.h"
#include "editor/inspector/section_heading.h"
#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QMenu>

namespace tidepool {
namespace {

QToolButton* makeLinkWithIcon(const QString& iconName, const QString& text, QObject* parent)
{
    QToolButton* button = makeToolButton(makeAction(icon(iconName, colors().accent), text, {}, parent),
                                         Qt::ToolButtonTextBesideIcon);
    button->setIconSize({14, 10});
    setLook(button, "link");
    return button;
}

} // namespace

RelationshipView::RelationshipView(InspectorContext& context, const Type& type,
                                   const RelationshipTraits& traits)
    : m_context(context),
      m_type(type),
      m_heading(new SectionHeading(context.fields, toQString(type.name), toQString(lastPartOf(type.name)),
                                   [this](QMenu& menu) { fillMenu(menu); })),
      m_body(new QWidget),
      m_edgeColumn(makeColumn(nullptr, {}, type.fields.size() > 1 ? 8 : 3)),
      m_mixed(makeFootnote("Targets that only some of them have are not shown.")),
      m_add(makeLinkWithIcon("plus-lg", "Add Target", this)),
      m_more(makeLinkWithIcon("chevron-down", "Show More", this))
{
    setObjectName(toQString(type.name));
    const QString declaration = toQString("relationship " + type.name + '\n' + type.documentation).trimmed();
    m_heading->setToolTip(declaration + "\n\n" + explanationOf(traits));
    m_mixed->setObjectName("mixed");
    m_mixed->setContentsMargins(11, 0, 0, 0);

    QBoxLayout* buttons = makeRow(nullptr, {9, 0, 0, 0});
    buttons->addWidget(m_add);
    buttons->addStretch();
    buttons->addWidget(m_more);
    QBoxLayout* body = makeColumn(m_body, {0, 6, 0, 2}, 3);
    body->addLayout(m_edgeColumn);
    body->addWidget(m_mixed);
    body->addLayout(buttons);
    QBoxLayout* column = makeColumn(this);
    column->addWidget(m_heading);
    column->addWidget(m_body);

    connect(m_heading, &QToolButton::clicked, this, &RelationshipView::showFold);
    connect(m_add, &QToolButton::clicked, this,
            [this] { chooseTargetToLink(m_context, *m_add, m_type.name); });
    connect(m_more, &QToolButton::clicked, this, [this] {
        m_context.subject->listMoreEdges();
        emit lengthened();
    });
}

void RelationshipView::present(const SheetRelationship& relationship, const QStringList& searched)
{
    const std::vector<SheetSection>& edges = relationship.edges;
    while (m_edges.size() < edges.size()) {
        const QString address = objectName() + '.' + QString::number(m_edges.size());
        m_edgeColumn->addWidget(m_edges.emplace_back(new FieldRows(m_context, address, &m_type)));
    }
    bool isWanted = searched.isEmpty();
    for (std::size_t index = 0; index < m_edges.size(); ++index) {
        if (index < edges.size())
            isWanted = m_edges[index]->present(edges[index], searched) || isWanted;
        m_edges[index]->setVisible(index < edges.size());
    }
    const std::size_t count = edges.size() + relationship.unlistedCount;
    m_heading->setAside(relationship.traits.isExclusive ? "exclusive" : counted(count, "target", "targets"));
    m_mixed->setVisible(relationship.isMixed);
    m_add->setVisible(m_context.fields.isEditable && !relationship.traits.isExclusive);
    m_more->setVisible(relationship.unlistedCount > 0);
    m_isSearched = !searched.isEmpty();
    showFold();
    setVisible(isWanted);
}

void RelationshipView::showCarriedOver(bool isOver)
{
    setLook(m_heading, isOver ? "dropHeading" : "heading");
}

void RelationshipView::receiveEntity(const Selectable& entity)
{
    if (const std::optional<FieldEdit> choice =
            m_context.subject->editFor(entity, *m_type.fields.front().type))
        m_context.subject->link(m_type, *choice);
}

void RelationshipView::showFold()
{
    const bool isOpen = m_isSearched || !m_heading->isFolded();
    m_heading->showOpen(isOpen);
    m_body->setVisible(isOpen);
}

void RelationshipView::fillMenu(QMenu& menu)
{
    menu.addAction("Remove Relationship", this, [this] { m_context.subject->unlink({m_type.name}); })
        ->setEnabled(m_context.fields.isEditable);
    offerDeclaration(menu, m_context, "Relationship", m_type);
}

} // namespace tidepool
