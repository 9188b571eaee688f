#include "editor/schedule/pages/schedule_pages.h"

#include "editor/schedule/pages/linked_text.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QScrollArea>

namespace tidepool {

SchedulePages::SchedulePages(QWidget* graph) : m_row(new QWidget), m_choice(new QActionGroup(this))
{
    m_choice->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    makeRow(m_row, {}, 4);
    setLook(m_row, "backdrop");
    setChildrenCollapsible(false);
    addWidget(graph);
    addWidget(m_row);
    m_row->hide();
}

QAction* SchedulePages::addPage(const QString& title, QWidget* contents, int stretch)
{
    const Page page{makeAction({}, title, {}, this), new QWidget, makeLabel(title, "title")};
    page.action->setCheckable(true);
    m_choice->addAction(page.action);
    connect(page.action, &QAction::toggled, this, &SchedulePages::arrange);

    setLook(page.frame, "panel");
    page.frame->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    page.heading->setContentsMargins(10, 7, 0, 1);
    QBoxLayout* column = makeColumn(page.frame);
    column->addWidget(page.heading);
    column->addWidget(makeScrolledPage(contents));
    static_cast<QBoxLayout*>(m_row->layout())->addWidget(page.frame, stretch);
    m_row->setMinimumSize(140, 60);
    m_pages.push_back(page);
    return page.action;
}

void SchedulePages::resizeEvent(QResizeEvent* event)
{
    QSplitter::resizeEvent(event);
    arrange();
}

void SchedulePages::arrange()
{
    constexpr QSize roomForAll(640, 440);
    const bool isTall = height() >= roomForAll.height();
    const bool isRoomy = isTall && width() >= roomForAll.width();
    const Qt::Orientation wanted = isTall ? Qt::Vertical : Qt::Horizontal;
    bool showsAny = false;
    for (const Page& page : m_pages) {
        page.action->setVisible(!isRoomy);
        page.heading->setVisible(isRoomy);
        page.frame->setVisible(isRoomy || page.action->isChecked());
        showsAny |= !page.frame->isHidden();
    }
    if (orientation() == wanted && m_row->isHidden() != showsAny)
        return;
    setOrientation(wanted);
    m_row->setVisible(showsAny);
    setSizes(wanted == Qt::Vertical ? QList{7000, 3000} : QList{5400, 4600});
}

} // namespace tidepool
