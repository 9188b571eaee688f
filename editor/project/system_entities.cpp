#include "editor/project/system_entities.h"

#include "editor/project/captions.h"
#include "editor/project/matching.h"
#include "editor/project/workspace.h"

#include <algorithm>

namespace tidepool {

SystemEntitiesModel::SystemEntitiesModel(Workspace& workspace, QObject* parent)
    : QAbstractListModel(parent), m_workspace(workspace)
{}

void SystemEntitiesModel::refresh(const std::string& system)
{
    const GameReport& report = m_workspace.game().report();
    if (system == m_system && report.entities == m_report.entities)
        return;
    m_system = system;
    m_report = {.program = report.program, .entities = report.entities};

    const code::Routine* routine = nullptr;
    if (report.program) {
        const auto found = std::ranges::find(report.program->routines, system, &code::Routine::displayName);
        routine = found == report.program->routines.end() ? nullptr : &*found;
    }
    m_world = routine ? routine->world : code::WorldKind::Match;
    replaceEntities(routine ? entitiesOf(report, *routine) : std::vector<Entity>());
}

/// Keeps the rows at both ends that are the same, and with them the place that is scrolled to.
void SystemEntitiesModel::replaceEntities(std::vector<Entity> entities)
{
    const auto [oldFirst, newFirst] = std::ranges::mismatch(m_entities, entities);
    const auto [oldLast, newLast] = std::mismatch(m_entities.rbegin(), std::reverse_iterator(oldFirst),
                                                  entities.rbegin(), std::reverse_iterator(newFirst));
    const auto first = static_cast<int>(oldFirst - m_entities.begin());
    const auto before = static_cast<int>(oldLast.base() - oldFirst);
    const auto after = static_cast<int>(newLast.base() - newFirst);

    // No other row may change while rows come or go.
    if (after < before) {
        beginRemoveRows({}, first + after, first + before - 1);
        m_entities.erase(oldFirst + after, oldFirst + before);
        endRemoveRows();
    } else if (after > before) {
        beginInsertRows({}, first + before, first + after - 1);
        m_entities.insert(oldFirst + before, newFirst + before, newFirst + after);
        endInsertRows();
    }
    m_entities = std::move(entities);
    if (!m_entities.empty())
        emit dataChanged(index(0), index(rowCount() - 1));
}

int SystemEntitiesModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entities.size());
}

QVariant SystemEntitiesModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::DecorationRole))
        return {};
    const EntityRef entity = entityAt(index.row());
    const Caption caption = captionOf(m_report, entity).value_or(Caption());
    if (role == Qt::DecorationRole)
        return caption.icon();
    return QString(caption.name + "  " + idText(entity.entity));
}

SystemEntities::SystemEntities(Workspace& workspace) : m_model(new SystemEntitiesModel(workspace, this))
{
    setObjectName("systemEntities");
    setUniformItemSizes(true);
    setIconSize({13, 13});
    setModel(m_model);
    const auto select = [this, &workspace](const QModelIndex& row) {
        workspace.selection().select(workspace.scene().itemOf(m_model->entityAt(row.row())));
    };
    connect(this, &QListView::clicked, this, select);
    connect(this, &QListView::activated, this, select);
    connect(&workspace.game(), &RunningGame::updated, this, [this] {
        if (isVisible())
            m_model->refresh(m_system);
    });
}

void SystemEntities::setSystem(const std::string& name)
{
    if (m_system != name)
        clearSelection();
    m_system = name;
    m_model->refresh(m_system);
}

void SystemEntities::showEvent(QShowEvent* event)
{
    m_model->refresh(m_system);
    QListView::showEvent(event);
}

} // namespace tidepool
