#include "editor/project/selection.h"

namespace tidepool {

std::optional<EntityRef> Selection::entity() const
{
    const auto* entity = std::get_if<EntityRef>(&m_current);
    return entity ? std::optional(*entity) : std::nullopt;
}

void Selection::select(const Selectable& item)
{
    if (item == m_current)
        return;
    m_current = item;
    emit changed();
}

} // namespace tidepool
