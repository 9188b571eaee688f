#include "editor/inspector/selection_history.h"

#include "editor/theme/icons.h"
#include "editor/widgets/controls.h"

#include <QAction>

namespace tidepool {
namespace {

constexpr std::size_t mostVisits = 50;
constexpr qint64 growingSelectionMs = 500;

} // namespace

SelectionHistory::SelectionHistory(Selection& selection, QObject* parent)
    : QObject(parent),
      m_selection(selection),
      m_back(makeAction(icon("chevron-left"), "Back", {Qt::ALT | Qt::Key_Left}, this)),
      m_forward(makeAction(icon("chevron-right"), "Forward", {Qt::ALT | Qt::Key_Right}, this))
{
    connect(&selection, &Selection::changed, this, &SelectionHistory::record);
    // With nothing selected, the way back leads to what was.
    connect(m_back, &QAction::triggered, this,
            [this] { goTo(m_selection.items().empty() ? m_place : m_place - 1); });
    connect(m_forward, &QAction::triggered, this, [this] { goTo(m_place + 1); });
    showWays();
}

void SelectionHistory::clear()
{
    m_visits.clear();
    m_place = 0;
    record();
}

void SelectionHistory::record()
{
    const std::vector<Selectable>& items = m_selection.items();
    if (!items.empty() && (m_visits.empty() || m_visits[m_place] != items)) {
        if (!m_visits.empty()) {
            // A box that is dragged over many entities makes one visit.
            const bool isGrowing = items.size() > 1 && m_visits[m_place].size() > 1 &&
                                   m_sinceRecord.elapsed() < growingSelectionMs;
            m_visits.resize(isGrowing ? m_place : m_place + 1);
        }
        if (m_visits.size() == mostVisits)
            m_visits.erase(m_visits.begin());
        m_place = m_visits.size();
        m_visits.push_back(items);
        m_sinceRecord.start();
    }
    showWays();
}

void SelectionHistory::goTo(std::size_t place)
{
    m_place = place;
    m_selection.set(m_visits[place]);
    showWays();
}

void SelectionHistory::showWays()
{
    m_back->setEnabled(m_selection.items().empty() ? !m_visits.empty() : m_place > 0);
    m_forward->setEnabled(m_place + 1 < m_visits.size());
}

} // namespace tidepool
