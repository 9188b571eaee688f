#include "editor/hierarchy/scroll_anchor.h"

#include "editor/hierarchy/hierarchy_view.h"
#include "editor/hierarchy/model/hierarchy_model.h"

#include <QScrollBar>

namespace tidepool {

void ScrollAnchor::drop()
{
    const int value = m_view.verticalScrollBar()->value();
    if (m_shortfall == value)
        return;
    m_value = value;
    m_inView.clear();
    // A list that is at its top stays there.
    for (QModelIndex index = value == 0 ? QModelIndex() : m_view.indexAt({1, 1});
         index.isValid() && m_view.visualRect(index).top() < m_view.viewport()->height();
         index = m_view.indexBelow(index))
        m_inView.push_back(m_model.itemAt(index));
}

void ScrollAnchor::haul()
{
    m_view.finishLayout();
    QScrollBar& bar = *m_view.verticalScrollBar();
    if (bar.isSliderDown())
        return;
    int wanted = m_value;
    for (int line = 0; line < std::ssize(m_inView); ++line) {
        if (const QRect row = m_view.visualRect(m_model.indexOf(m_inView[line])); row.isValid()) {
            wanted = bar.value() + row.top() / row.height() - line;
            break;
        }
    }
    bar.setValue(wanted);
    m_shortfall = bar.value() < wanted ? std::optional(bar.value()) : std::nullopt;
}

} // namespace tidepool
