#include "editor/hierarchy/model/world_rows.h"

#include <algorithm>
#include <utility>

namespace tidepool {

WorldRows::WorldRows(RowTree& tree, OutlineGroup group) : m_tree(tree), m_group(group)
{
    m_heading->caption = std::make_shared<Caption>();
}

std::size_t WorldRows::positionOf(std::uint64_t key) const
{
    const auto found = std::ranges::lower_bound(m_rows, key, {}, &Entry::key);
    return found != m_rows.end() && found->key == key ? found - m_rows.begin() : m_rows.size();
}

const Row* WorldRows::find(std::uint64_t key) const
{
    const std::size_t position = positionOf(key);
    return position == m_rows.size() ? nullptr : m_rows[position].row.get();
}

void WorldRows::show(const QString& title, std::span<const OutlineRow> outline)
{
    std::vector<const Row*> changed;
    if (m_heading->caption->name != title || outline.size() != m_rows.size())
        changed.push_back(m_heading.get());
    m_heading->caption = std::make_shared<Caption>(Caption{.name = title});

    std::vector<std::uint64_t> changedParents;
    const auto noteChangeUnder = [&](std::uint64_t parent) {
        if (changedParents.empty() || changedParents.back() != parent)
            changedParents.push_back(parent);
    };
    // Both are in order of key, so one walk finds all that came, went or moved.
    std::vector<Entry> before = std::exchange(m_rows, {});
    auto old = before.begin();
    m_rows.reserve(outline.size());
    for (const OutlineRow& wanted : outline) {
        for (; old != before.end() && old->key < wanted.key; ++old)
            noteChangeUnder(old->parent);
        Entry& entry = m_rows.emplace_back(Entry{wanted.key, wanted.parent, wanted.caption.get()});
        if (old == before.end() || old->key != wanted.key) {
            entry.row = std::make_shared<Row>(Row{itemOf(wanted), wanted.caption});
            noteChangeUnder(wanted.parent);
            continue;
        }
        entry.row = std::move(old->row);
        if (old->parent != wanted.parent) {
            noteChangeUnder(old->parent);
            noteChangeUnder(wanted.parent);
        }
        if (old->caption != entry.caption) {
            if (*old->caption != *entry.caption)
                changed.push_back(entry.row.get());
            entry.row->item = itemOf(wanted);
            entry.row->caption = wanted.caption;
        }
        ++old;
    }
    for (; old != before.end(); ++old)
        noteChangeUnder(old->parent);

    if (!changedParents.empty())
        m_tree.rearrange(familiesOf(changedParents));
    m_tree.announce(changed);
}

std::vector<Family> WorldRows::familiesOf(std::span<const std::uint64_t> parents) const
{
    const std::size_t heading = m_rows.size();
    std::vector<bool> isWanted(heading + 1);
    for (const std::uint64_t key : parents) {
        if (key == 0 || positionOf(key) != heading)
            isWanted[positionOf(key)] = true;
    }

    // Each row's children as a chain, which ends in the heading's number.
    std::vector<std::size_t> firstChild(heading + 1, heading);
    std::vector<std::size_t> nextSibling(heading);
    for (std::size_t position = heading, parent = heading; position-- > 0;) {
        if (parent == heading || m_rows[parent].key != m_rows[position].parent)
            parent = m_rows[position].parent == 0 ? heading : positionOf(m_rows[position].parent);
        nextSibling[position] = std::exchange(firstChild[parent], position);
    }

    std::vector<Family> families;
    std::vector<std::size_t> reached{heading};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const std::size_t parent = reached[next];
        if (isWanted[parent])
            families.push_back({(parent == heading ? m_heading : m_rows[parent].row).get()});
        for (std::size_t child = firstChild[parent]; child != heading; child = nextSibling[child]) {
            if (isWanted[parent])
                families.back().children.push_back(m_rows[child].row);
            if (isWanted[child] || firstChild[child] != heading)
                reached.push_back(child);
        }
    }
    return families;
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
