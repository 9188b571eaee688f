#pragma once

#include <QPointer>
#include <QWidget>

class QModelIndex;

namespace tidepool {

class HierarchyModel;
class HierarchyView;
class QueryField;
class Workspace;

/// Leads the keyboard into the tree: from the search field to its first match, and from wherever an entity
/// is asked for, until one is chosen.
class RowKeys final : public QObject {
public:
    RowKeys(HierarchyView& tree, const HierarchyModel& model, QueryField& search, Workspace& workspace);

private:
    QModelIndex firstMatch() const;
    void enterTree();
    void followPicking();

    HierarchyView& m_tree;
    const HierarchyModel& m_model;
    QueryField& m_search;
    Workspace& m_workspace;
    QPointer<QWidget> m_asker;
};

} // namespace tidepool
