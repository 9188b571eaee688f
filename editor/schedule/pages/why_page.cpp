#include "editor/schedule/pages/why_page.h"

#include "editor/project/system_entities.h"
#include "editor/schedule/pages/explanation.h"
#include "editor/schedule/pages/linked_text.h"
#include "editor/widgets/controls.h"

#include <QBoxLayout>

namespace tidepool {

WhyPage::WhyPage(Workspace& workspace)
    : m_price(makeLabel({}, "price")),
      m_explanation(new LinkedText(workspace, "explanation")),
      m_entities(new SystemEntities(workspace))
{
    m_price->setObjectName("price");
    m_price->setWordWrap(true);
    m_price->hide();
    m_entities->setMinimumHeight(72);
    m_entities->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_entities->hide();

    QBoxLayout* column = makeColumn(this, {10, 4, 8, 4}, 5);
    column->addWidget(m_price);
    column->addWidget(m_explanation);
    column->addWidget(m_entities, 1);
    column->addStretch();
}

void WhyPage::describe(const Diagram& diagram, const DiagramMarks& marks)
{
    const Plan& plan = *diagram.plan;
    m_explanation->setProse(diagram.program,
                            explainSelection(*diagram.program, plan, marks.costs, marks.selected));
    m_price->setText(priceSelection(plan, marks.costs, marks.selected));
    m_price->setHidden(m_price->text().isEmpty());

    const bool hasEntities = marks.selected.size() == 1 && plan[marks.selected.front()].isPerEntity;
    m_entities->setSystem(hasEntities ? plan[marks.selected.front()].name : std::string());
    m_entities->setVisible(hasEntities);
}

} // namespace tidepool
