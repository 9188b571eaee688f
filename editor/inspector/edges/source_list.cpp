#include "editor/inspector/edges/source_list.h"

#include "editor/project/captions.h"
#include "editor/project/edges/edge_commands.h"
#include "editor/project/edges/link_menu.h"
#include "editor/project/workspace.h"
#include "editor/widgets/menus.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QScrollBar>

namespace tidepool {
namespace {

constexpr int sourceRowHeight = 22;
constexpr int mostSourcesInSight = 8;

} // namespace

class SourceModel final : public QAbstractListModel {
public:
    SourceModel(Workspace& workspace, QObject* parent) : QAbstractListModel(parent), m_workspace(workspace) {}

    const EdgeGroup& group() const { return m_group; }
    Edge edgeAt(const QModelIndex& index) const
    {
        const EdgeGroup::Ends& ends = m_group.edges[static_cast<std::size_t>(index.row())];
        return {m_group.relationship, ends.source, ends.target};
    }

    /// Rows come and go at the end only, so that the list stays where it is scrolled to.
    void setGroup(const EdgeGroup& group)
    {
        const int before = rowCount({});
        const auto after = static_cast<int>(group.edges.size());
        // No other row may change while rows come or go.
        if (after > before) {
            beginInsertRows({}, before, after - 1);
            m_group.edges.insert(m_group.edges.end(), group.edges.begin() + before, group.edges.end());
            endInsertRows();
        } else if (after < before) {
            beginRemoveRows({}, after, before - 1);
            m_group.edges.erase(m_group.edges.begin() + after, m_group.edges.end());
            endRemoveRows();
        }
        m_group = group;
        if (after > 0)
            emit dataChanged(index(0), index(after - 1));
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_group.edges.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid())
            return {};
        if (role == Qt::SizeHintRole)
            return QSize(0, sourceRowHeight);
        if (role != Qt::DisplayRole && role != Qt::DecorationRole)
            return {};
        const Edge edge = edgeAt(index);
        if (role == Qt::DecorationRole) {
            const std::optional<EntityRef> entity = m_workspace.scene().entityOf(edge.source);
            const auto caption = entity ? captionOf(m_workspace.game().report(), *entity) : std::nullopt;
            return caption.value_or(Caption{Caption::Kind::MatchEntity}).icon();
        }
        const QString name = entityNameOf(m_workspace, edge.source);
        const bool hasOneTarget = m_workspace.selection().items().size() == 1;
        return hasOneTarget ? name : name + " → " + entityNameOf(m_workspace, edge.target);
    }

private:
    Workspace& m_workspace;
    EdgeGroup m_group;
};

SourceList::SourceList(Workspace& workspace)
    : m_workspace(workspace), m_model(new SourceModel(workspace, this))
{
    setModel(m_model);
    setUniformItemSizes(true);
    setIconSize({12, 12});
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    viewport()->setCursor(Qt::PointingHandCursor);
    connect(this, &QListView::clicked, this,
            [this](const QModelIndex& index) { follow(m_model->edgeAt(index).source); });
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, [this](int value) {
        if (value > 0 && value == verticalScrollBar()->maximum() &&
            m_model->group().edges.size() < m_model->group().count)
            emit exhausted();
    });
}

void SourceList::present(const EdgeGroup& group)
{
    m_model->setGroup(group);
    setFixedHeight(sourceRowHeight * std::min(m_model->rowCount({}), mostSourcesInSight) + 2 * frameWidth());
}

void SourceList::keyPressEvent(QKeyEvent* event)
{
    const int key = currentIndex().isValid() ? event->key() : 0;
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        follow(m_model->edgeAt(currentIndex()).source);
    else if (key == Qt::Key_Delete)
        unlinkEdges(m_workspace, {m_model->edgeAt(currentIndex())});
    else
        QListView::keyPressEvent(event);
}

void SourceList::contextMenuEvent(QContextMenuEvent* event)
{
    const QModelIndex index =
        event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex();
    if (!index.isValid())
        return;
    const Edge edge = m_model->edgeAt(index);
    QMenu* menu = makePopupMenu(this);
    menu->addAction("Select", this, [this, edge] { follow(edge.source); });
    menu->addAction("Remove Edge", this, [this, edge] { unlinkEdges(m_workspace, {edge}); });
    menu->popup(event->globalPos());
}

void SourceList::follow(const Selectable& source)
{
    m_workspace.selection().select(m_workspace.scene().itemOf(source));
}

} // namespace tidepool
