#pragma once

#include "editor/hierarchy/outline.h"
#include "editor/project/selection.h"

#include <QAbstractItemModel>

#include <unordered_map>

namespace tidepool {

/// An outline as a tree. It tells views exactly what differs from the last one and never resets,
/// so that their selection, folds and scroll position last.
class HierarchyModel final : public QAbstractItemModel {
public:
    enum Role : std::uint16_t {
        /// An entity's id, or the number of rows in a group.
        FigureRole = Qt::UserRole,
        DetailRole,
    };

    explicit HierarchyModel(QObject* parent = nullptr);

    void show(const Outline& outline);

    Selectable itemAt(const QModelIndex& index) const;
    QModelIndex indexOf(const Selectable& item) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& = {}) const override { return 1; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Node {
        OutlineGroup group{};
        std::uint64_t key = 0;
        Node* parent = nullptr;
        /// In order of key, so a search finds a child's row.
        std::vector<Node*> children;
        std::shared_ptr<const Caption> caption;
    };
    /// By key. The group's own node has the key 0.
    using Nodes = std::unordered_map<std::uint64_t, Node>;
    using Rows = std::span<const OutlineRow>;

    void showGroup(Nodes& nodes, Rows rows);
    void rebuild(Nodes& nodes, Rows rows);
    void remove(Nodes& nodes, std::uint64_t key);
    void insertMissing(Nodes& nodes, Rows rows);
    void updateCaptions(Nodes& nodes, Rows rows);

    static Node& nodeAt(const QModelIndex& index) { return *static_cast<Node*>(index.internalPointer()); }
    static int rowFor(const Node& parent, std::uint64_t key);
    const Nodes& nodesOf(OutlineGroup group) const { return m_groups[static_cast<std::size_t>(group)]; }
    QModelIndex indexOf(const Node& node) const;
    QModelIndex indexOf(OutlineGroup group, std::uint64_t key) const;

    std::array<Nodes, 3> m_groups;
};

} // namespace tidepool
