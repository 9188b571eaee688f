#include "editor/hierarchy/model/row_tree.h"

#include <algorithm>
#include <map>
#include <optional>

namespace tidepool {
namespace {

/// A view does work in proportion to all its rows for each change it hears of. Beyond this many,
/// it hears of one change of layout instead, which keeps its state just as well.
constexpr std::size_t mostSingleChanges = 32;
/// Each change renumbers the siblings, so among more than this it counts as several.
constexpr std::size_t siblingsPerChange = 5000;

void renumber(Row& parent, int from = 0)
{
    for (int position = from; position < std::ssize(parent.children); ++position) {
        parent.children[position]->parent = &parent;
        parent.children[position]->position = position;
    }
}

/// Which of a family's children need not move: the most that are in the right order already.
std::vector<bool> findStayers(const Family& family)
{
    const Row::Children& rows = family.children;
    const auto positionOf = [&](std::size_t index) { return rows[index]->position; };
    // For each length, the rising sequence of positions that ends lowest.
    std::vector<std::size_t> ends;
    std::vector<std::optional<std::size_t>> previous(rows.size());
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (rows[index]->parent != family.parent)
            continue;
        const bool isInOrder = ends.empty() || positionOf(ends.back()) < positionOf(index);
        const auto end =
            isInOrder ? ends.end() : std::ranges::lower_bound(ends, positionOf(index), {}, positionOf);
        if (end != ends.begin())
            previous[index] = *std::prev(end);
        if (end == ends.end())
            ends.push_back(index);
        else
            *end = index;
    }

    std::vector<bool> stays(rows.size());
    for (auto index = ends.empty() ? std::nullopt : std::optional(ends.back()); index;
         index = previous[*index])
        stays[*index] = true;
    return stays;
}

} // namespace

void RowTree::rearrange(std::vector<Family> families)
{
    ++m_arrangement;
    for (const Family& family : families) {
        for (const std::shared_ptr<Row>& child : family.children)
            child->lastWanted = m_arrangement;
    }
    std::vector<std::vector<bool>> stayers;
    std::size_t steps = 0;
    for (const Family& family : families) {
        stayers.push_back(findStayers(family));
        steps += countSteps(family, stayers.back()) * (1 + family.children.size() / siblingsPerChange);
        if (steps > mostSingleChanges)
            return replaceAtOnce(families);
    }

    // Removing comes last, since a row may have to move out from under one that goes.
    for (std::size_t index = 0; index < families.size(); ++index)
        bringIn(families[index], stayers[index]);
    for (const Family& family : families)
        removeLeavers(*family.parent);
}

/// Neighbours that come or go together are one step.
std::size_t RowTree::countSteps(const Family& family, const std::vector<bool>& stays) const
{
    const Row::Children& wanted = family.children;
    const Row::Children& present = family.parent->children;
    std::size_t steps = 0;
    for (std::size_t index = 0; index < wanted.size() && steps <= mostSingleChanges; ++index) {
        if (!stays[index] && (index == 0 || wanted[index]->parent || wanted[index - 1]->parent))
            ++steps;
    }
    for (std::size_t index = 0; index < present.size() && steps <= mostSingleChanges; ++index) {
        if (isLeaving(present[index]) && (index == 0 || !isLeaving(present[index - 1])))
            ++steps;
    }
    return steps;
}

void RowTree::bringIn(const Family& family, const std::vector<bool>& stays)
{
    Row& parent = *family.parent;
    const Row::Children& wanted = family.children;
    for (auto row = wanted.begin(); row != wanted.end();) {
        const int at = row == wanted.begin() ? 0 : (*std::prev(row))->position + 1;
        if ((*row)->parent) {
            if (!stays[row - wanted.begin()])
                move(*row, parent, at);
            ++row;
            continue;
        }
        const auto end =
            std::find_if(row, wanted.end(), [](const auto& each) { return each->parent != nullptr; });
        beginInsertRows(indexOf(parent), at, at + static_cast<int>(end - row) - 1);
        parent.children.insert(parent.children.begin() + at, row, end);
        renumber(parent, at);
        endInsertRows();
        row = end;
    }
}

void RowTree::move(const std::shared_ptr<Row>& row, Row& parent, int before)
{
    Row& oldParent = *row->parent;
    const int from = row->position;
    if (!beginMoveRows(indexOf(oldParent), from, from, indexOf(parent), before))
        return; // It is there already.
    const int to = &oldParent == &parent && from < before ? before - 1 : before;
    oldParent.children.erase(oldParent.children.begin() + from);
    parent.children.insert(parent.children.begin() + to, row);
    renumber(oldParent, from);
    renumber(parent, to);
    endMoveRows();
}

void RowTree::removeLeavers(Row& parent)
{
    Row::Children& children = parent.children;
    for (int last = static_cast<int>(children.size()) - 1; last >= 0; --last) {
        if (!isLeaving(children[last]))
            continue;
        int first = last;
        while (first > 0 && isLeaving(children[first - 1]))
            --first;
        beginRemoveRows(indexOf(parent), first, last);
        children.erase(children.begin() + first, children.begin() + last + 1);
        renumber(parent, first);
        endRemoveRows();
        last = first;
    }
}

void RowTree::replaceAtOnce(std::vector<Family>& families)
{
    emit layoutAboutToBeChanged();
    // The families keep the old children alive until no index refers to them.
    for (Family& family : families) {
        family.children.swap(family.parent->children);
        for (const std::shared_ptr<Row>& old : family.children)
            old->parent = nullptr;
    }
    for (const Family& family : families)
        renumber(*family.parent);

    const QModelIndexList held = persistentIndexList();
    QModelIndexList moved;
    moved.reserve(held.size());
    for (const QModelIndex& index : held) {
        const Row* top = &rowAt(index);
        while (top->parent)
            top = top->parent;
        moved << (top == &m_top ? indexOf(rowAt(index)) : QModelIndex());
    }
    changePersistentIndexList(held, moved);
    emit layoutChanged();
}

void RowTree::announce(std::span<const Row* const> rows)
{
    std::map<const Row*, std::pair<const Row*, const Row*>> spanUnder;
    for (const Row* row : rows) {
        auto& [first, last] = spanUnder.try_emplace(row->parent, row, row).first->second;
        first = row->position < first->position ? row : first;
        last = row->position > last->position ? row : last;
    }
    for (const auto& [parent, span] : spanUnder)
        emit dataChanged(indexOf(*span.first), indexOf(*span.second));
}

const Row::Children& RowTree::childrenOf(Row& row) const
{
    if (!row.isLoaded) {
        row.isLoaded = true;
        row.children = load(row);
        renumber(row);
    }
    return row.children;
}

Row& RowTree::rowAt(const QModelIndex& index) const
{
    return index.isValid() ? *static_cast<Row*>(index.internalPointer()) : m_top;
}

QModelIndex RowTree::indexOf(const Row& row) const
{
    return row.parent ? createIndex(row.position, 0, &row) : QModelIndex();
}

QModelIndex RowTree::index(int row, int column, const QModelIndex& parent) const
{
    if (column != 0 || row < 0 || row >= rowCount(parent))
        return {};
    return createIndex(row, 0, rowAt(parent).children[row].get());
}

QModelIndex RowTree::parent(const QModelIndex& child) const
{
    const Row* above = rowAt(child).parent;
    return above ? indexOf(*above) : QModelIndex();
}

int RowTree::rowCount(const QModelIndex& parent) const
{
    return static_cast<int>(childrenOf(rowAt(parent)).size());
}

} // namespace tidepool
