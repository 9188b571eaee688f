#include "editor/hierarchy/hierarchy_model.h"

#include "core/base/overloaded.h"
#include "editor/widgets/controls.h"

#include <algorithm>
#include <map>

namespace tidepool {
namespace {

/// A view does work in proportion to all its rows for each change it hears of. Beyond this many,
/// it hears of one change of layout instead, which keeps its state just as well.
constexpr std::size_t mostSingleChanges = 64;

} // namespace

HierarchyModel::HierarchyModel(QObject* parent) : QAbstractItemModel(parent)
{
    const std::array names{"Match", "Local", "Singletons"};
    for (std::size_t i = 0; i < m_groups.size(); ++i)
        m_groups[i][0] = {.group = OutlineGroup(i),
                          .caption = std::make_shared<Caption>(Caption{.name = names[i]})};
}

void HierarchyModel::show(const Outline& outline)
{
    for (std::size_t i = 0; i < m_groups.size(); ++i)
        showGroup(m_groups[i], outline[i]);
}

void HierarchyModel::showGroup(Nodes& nodes, Rows rows)
{
    const std::size_t oldCount = nodes.size() - 1;
    std::vector<std::uint64_t> leaving;
    for (const auto& [key, node] : nodes) {
        const OutlineRow* wanted = findRow(rows, key);
        if (key != 0 && (!wanted || wanted->parent != node.parent->key))
            leaving.push_back(key);
    }
    const std::size_t arriving = rows.size() - (oldCount - leaving.size());
    const bool movesBranch = std::ranges::any_of(
        leaving, [&](std::uint64_t key) { return !nodes.at(key).children.empty() && findRow(rows, key); });

    if (movesBranch || leaving.size() + arriving > mostSingleChanges) {
        rebuild(nodes, rows);
    } else {
        for (const std::uint64_t key : leaving)
            remove(nodes, key);
        insertMissing(nodes, rows);
        updateCaptions(nodes, rows);
    }
    if (rows.size() != oldCount)
        emit dataChanged(indexOf(nodes.at(0)), indexOf(nodes.at(0)), {FigureRole});
}

void HierarchyModel::rebuild(Nodes& nodes, Rows rows)
{
    emit layoutAboutToBeChanged();
    const QModelIndexList held = persistentIndexList();
    std::vector<std::pair<OutlineGroup, std::uint64_t>> heldKeys;
    heldKeys.reserve(held.size());
    for (const QModelIndex& index : held)
        heldKeys.emplace_back(nodeAt(index).group, nodeAt(index).key);

    std::erase_if(nodes, [&](const auto& entry) { return entry.first != 0 && !findRow(rows, entry.first); });
    for (auto& [key, node] : nodes)
        node.children.clear();
    const OutlineGroup group = nodes.at(0).group;
    for (const OutlineRow& row : rows) {
        Node& node = nodes[row.key];
        node.group = group;
        node.key = row.key;
        node.caption = row.caption;
        node.parent = &nodes[row.parent];
        node.parent->children.push_back(&node);
    }

    QModelIndexList moved;
    for (const auto& [heldGroup, key] : heldKeys)
        moved << indexOf(heldGroup, key);
    changePersistentIndexList(held, moved);
    emit layoutChanged();
}

void HierarchyModel::remove(Nodes& nodes, std::uint64_t key)
{
    const auto found = nodes.find(key);
    if (found == nodes.end())
        return; // It went with an ancestor.
    Node& parent = *found->second.parent;
    const int row = rowFor(parent, key);

    beginRemoveRows(indexOf(parent), row, row);
    parent.children.erase(parent.children.begin() + row);
    for (std::vector<Node*> doomed{&found->second}; !doomed.empty();) {
        const Node* node = doomed.back();
        doomed.pop_back();
        doomed.insert(doomed.end(), node->children.begin(), node->children.end());
        nodes.erase(std::uint64_t{node->key});
    }
    endRemoveRows();
}

void HierarchyModel::insertMissing(Nodes& nodes, Rows rows)
{
    // A row can go in only once its parent is there.
    std::vector<const OutlineRow*> ready;
    std::multimap<std::uint64_t, const OutlineRow*> waitingFor;
    for (const OutlineRow& row : rows) {
        if (nodes.contains(row.key))
            continue;
        if (nodes.contains(row.parent))
            ready.push_back(&row);
        else
            waitingFor.emplace(row.parent, &row);
    }

    for (std::size_t next = 0; next < ready.size(); ++next) {
        const OutlineRow& row = *ready[next];
        Node& parent = nodes.at(row.parent);
        const int at = rowFor(parent, row.key);
        beginInsertRows(indexOf(parent), at, at);
        Node& node = nodes[row.key] = {parent.group, row.key, &parent, {}, row.caption};
        parent.children.insert(parent.children.begin() + at, &node);
        endInsertRows();
        for (auto [child, end] = waitingFor.equal_range(row.key); child != end; ++child)
            ready.push_back(child->second);
    }
}

void HierarchyModel::updateCaptions(Nodes& nodes, Rows rows)
{
    std::map<std::uint64_t, std::pair<const Node*, const Node*>> changedUnder;
    for (const OutlineRow& row : rows) {
        const auto found = nodes.find(row.key);
        if (found == nodes.end() || *found->second.caption == *row.caption)
            continue;
        Node& node = found->second;
        node.caption = row.caption;
        changedUnder.try_emplace(row.parent, &node, &node).first->second.second = &node;
    }
    for (const auto& [parent, span] : changedUnder)
        emit dataChanged(indexOf(*span.first), indexOf(*span.second));
}

Selectable HierarchyModel::itemAt(const QModelIndex& index) const
{
    if (!index.isValid() || nodeAt(index).key == 0)
        return {};
    const Node& node = nodeAt(index);
    switch (node.group) {
    case OutlineGroup::Match: return EntityRef{code::WorldKind::Match, {node.key}};
    case OutlineGroup::Local: return EntityRef{code::WorldKind::Local, {node.key}};
    case OutlineGroup::Singletons: return SingletonRef{node.caption->name.toStdString()};
    }
    return {};
}

QModelIndex HierarchyModel::indexOf(const Selectable& item) const
{
    const auto ofEntity = [this](const EntityRef& entity) {
        const bool isInMatch = entity.world == code::WorldKind::Match;
        return indexOf(isInMatch ? OutlineGroup::Match : OutlineGroup::Local, entity.entity.bits);
    };
    const auto ofSingleton = [this](const SingletonRef& singleton) {
        for (const Node* node : nodesOf(OutlineGroup::Singletons).at(0).children) {
            if (node->caption->name == toQString(singleton.name))
                return indexOf(*node);
        }
        return QModelIndex();
    };
    return std::visit(Overloaded{[](const auto&) { return QModelIndex(); }, ofEntity, ofSingleton}, item);
}

QModelIndex HierarchyModel::index(int row, int column, const QModelIndex& parent) const
{
    if (column != 0 || row < 0 || row >= rowCount(parent))
        return {};
    return createIndex(row, 0, parent.isValid() ? nodeAt(parent).children[row] : &m_groups[row].at(0));
}

QModelIndex HierarchyModel::parent(const QModelIndex& child) const
{
    return child.isValid() && nodeAt(child).parent ? indexOf(*nodeAt(child).parent) : QModelIndex();
}

int HierarchyModel::rowCount(const QModelIndex& parent) const
{
    return static_cast<int>(parent.isValid() ? nodeAt(parent).children.size() : m_groups.size());
}

QVariant HierarchyModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Node& node = nodeAt(index);
    switch (role) {
    case Qt::DisplayRole: return node.caption->name;
    case Qt::DecorationRole: return node.caption->icon();
    case Qt::ToolTipRole: return plainToolTip(node.caption->detail);
    case DetailRole: return node.caption->detail;
    case FigureRole:
        if (node.key == 0)
            return QLocale(QLocale::English).toString(static_cast<qint64>(nodesOf(node.group).size()) - 1);
        return node.group == OutlineGroup::Singletons ? QString() : idText({node.key});
    default: return {};
    }
}

int HierarchyModel::rowFor(const Node& parent, std::uint64_t key)
{
    return static_cast<int>(std::ranges::lower_bound(parent.children, key, {}, &Node::key) -
                            parent.children.begin());
}

QModelIndex HierarchyModel::indexOf(const Node& node) const
{
    return createIndex(node.parent ? rowFor(*node.parent, node.key) : static_cast<int>(node.group), 0, &node);
}

QModelIndex HierarchyModel::indexOf(OutlineGroup group, std::uint64_t key) const
{
    const auto found = nodesOf(group).find(key);
    return found == nodesOf(group).end() ? QModelIndex() : indexOf(found->second);
}

} // namespace tidepool
