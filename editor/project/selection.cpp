#include "editor/project/selection.h"

namespace tidepool {

std::vector<authoring::EntityPath> Selection::paths() const
{
    std::vector<authoring::EntityPath> paths;
    for (const Selectable& item : m_items) {
        if (const auto* path = std::get_if<authoring::EntityPath>(&item))
            paths.push_back(*path);
    }
    return paths;
}

void Selection::set(std::vector<Selectable> items)
{
    std::set<Selectable> members;
    std::erase_if(items, [&](const Selectable& item) {
        return std::holds_alternative<std::monostate>(item) || !members.insert(item).second;
    });
    if (items == m_items)
        return;
    m_items = std::move(items);
    m_members = std::move(members);
    emit changed();
}

void Selection::toggle(const Selectable& item)
{
    std::vector<Selectable> items = m_items;
    if (std::erase(items, item) == 0)
        items.push_back(item);
    set(std::move(items));
}

} // namespace tidepool
