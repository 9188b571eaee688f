#include "editor/code/place_history.h"

#include "editor/code/file_tabs.h"
#include "editor/code/source_view.h"

namespace tidepool {

void PlaceHistory::noteDeparture()
{
    m_forward.clear();
    if (m_view.hasFile() && (m_back.empty() || !m_back.back().isOnLineOf(here())))
        m_back.push_back(here());
}

PlaceHistory::Place PlaceHistory::here() const
{
    return {m_view.buffer().name(), m_view.currentLine(), m_view.textCursor().positionInBlock() + 1};
}

void PlaceHistory::travel(std::vector<Place>& from, std::vector<Place>& to)
{
    const Place departure = here();
    while (!from.empty()) {
        const Place place = from.back();
        from.pop_back();
        if (!place.isOnLineOf(departure) && m_tabs.open(place.file)) {
            to.push_back(departure);
            return m_view.goToLine(place.line, place.column);
        }
    }
}

} // namespace tidepool
