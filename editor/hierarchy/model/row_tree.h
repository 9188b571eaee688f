#pragma once

#include "editor/project/captions.h"
#include "editor/project/selection.h"

#include <QAbstractItemModel>

#include <memory>
#include <span>
#include <vector>

namespace tidepool {

/// One line of the hierarchy. It stays the same object through renames and moves, which is what lets
/// a view keep its selection, folds and editor.
struct Row {
    using Children = std::vector<std::shared_ptr<Row>>;

    /// Nothing for a heading.
    Selectable item;
    /// Null for an entity of a scene file, which is looked up when it is painted.
    std::shared_ptr<const Caption> caption;
    /// Of the scene text that it was last compared with.
    std::uint64_t revision = 0;
    /// Until someone asks for its children, it has none.
    bool isLoaded = true;

    // The rest is the RowTree's to change.
    Row* parent = nullptr;
    int position = 0;
    Children children;
    std::uint64_t lastWanted = 0;
};

/// A row, and the children that it should have.
struct Family {
    Row* parent = nullptr;
    Row::Children children;
};

/// Rows as a model. It is told how they should be, and tells views exactly what differs. It never resets.
class RowTree : public QAbstractItemModel {
public:
    using QAbstractItemModel::QAbstractItemModel;

    /// A family must come after those of its parent's ancestors. A row that is in the tree already moves
    /// with all that is under it, and one that no family wants any more goes.
    void rearrange(std::vector<Family> families);
    /// Says that these look different now.
    void announce(std::span<const Row* const> rows);

    const Row::Children& childrenOf(Row& row) const;
    Row& rowAt(const QModelIndex& index) const;
    QModelIndex indexOf(const Row& row) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& = {}) const override { return 1; }

protected:
    /// Makes the children of a row that is not loaded.
    virtual Row::Children load(const Row& row) const = 0;

private:
    bool isLeaving(const std::shared_ptr<Row>& row) const { return row->lastWanted != m_arrangement; }
    std::size_t countSteps(const Family& family, const std::vector<bool>& stays) const;
    void bringIn(const Family& family, const std::vector<bool>& stays);
    void move(const std::shared_ptr<Row>& row, Row& parent, int before);
    void removeLeavers(Row& parent);
    void replaceAtOnce(std::vector<Family>& families);

    mutable Row m_top;
    /// Counts the calls of `rearrange`.
    std::uint64_t m_arrangement = 0;
};

} // namespace tidepool
