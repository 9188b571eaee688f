#include "editor/hierarchy/model/world_rows.h"

#include <utility>

namespace tidepool {

WorldRows::WorldRows(RowTree& tree, OutlineGroup group) : m_tree(tree), m_group(group)
{
    m_heading->caption = std::make_shared<Caption>();
}

const Row* WorldRows::find(std::uint64_t key) const
{
    const auto found = m_rows.find(key);
    return found == m_rows.end() ? nullptr : found->second.get();
}

void WorldRows::show(const QString& title, std::span<const OutlineRow> outline)
{
    std::vector<const Row*> changed;
    if (m_heading->caption->name != title || outline.size() != m_rows.size())
        changed.push_back(m_heading.get());
    m_heading->caption = std::make_shared<Caption>(Caption{.name = title});

    std::unordered_map<std::uint64_t, std::vector<std::pair<std::uint64_t, const std::shared_ptr<Row>*>>>
        under;
    for (const OutlineRow& wanted : outline) {
        std::shared_ptr<Row>& row = m_rows[wanted.key];
        if (!row) {
            row = std::make_shared<Row>(Row{itemOf(wanted), wanted.caption});
        } else if (*row->caption != *wanted.caption) {
            row->item = itemOf(wanted);
            row->caption = wanted.caption;
            changed.push_back(row.get());
        }
        under[wanted.parent].emplace_back(wanted.key, &row);
    }

    std::vector<Family> families;
    std::vector<std::pair<std::uint64_t, Row*>> reached{{0, m_heading.get()}};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        Family family{reached[next].second};
        if (const auto children = under.find(reached[next].first); children != under.end()) {
            for (const auto& [key, child] : children->second) {
                family.children.push_back(*child);
                reached.emplace_back(key, child->get());
            }
        }
        if (family.children != family.parent->children)
            families.push_back(std::move(family));
    }
    m_tree.rearrange(std::move(families));
    if (m_rows.size() != outline.size())
        std::erase_if(m_rows, [&](const auto& entry) { return !findRow(outline, entry.first); });
    m_tree.announce(changed);
}

Selectable WorldRows::itemOf(const OutlineRow& row) const
{
    switch (m_group) {
    case OutlineGroup::Match: return EntityRef{code::WorldKind::Match, {row.key}};
    case OutlineGroup::Local: return EntityRef{code::WorldKind::Local, {row.key}};
    case OutlineGroup::Singletons: return SingletonRef{row.caption->name.toStdString()};
    }
    return {};
}

} // namespace tidepool
