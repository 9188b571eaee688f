#pragma once

#include "core/runtime/live/game_report.h"

#include <QAbstractListModel>
#include <QListView>

namespace tidepool {

class Workspace;

/// The entities that one system or view runs for, in the game as it is now.
class SystemEntitiesModel final : public QAbstractListModel {
public:
    SystemEntitiesModel(Workspace& workspace, QObject* parent);

    void refresh(const std::string& system);
    EntityRef entityAt(int row) const { return {m_world, m_entities[static_cast<std::size_t>(row)]}; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void replaceEntities(std::vector<Entity> entities);

    Workspace& m_workspace;
    // What the rows were found from.
    std::string m_system;
    /// Only its program and entities. The newest report may have lost some of these.
    GameReport m_report;

    code::WorldKind m_world = code::WorldKind::Match;
    std::vector<Entity> m_entities;
};

/// Lists the entities that a system or a view runs for, and follows the game while it is on show.
/// A click selects one.
class SystemEntities final : public QListView {
public:
    explicit SystemEntities(Workspace& workspace);

    /// By its display name; empty for none.
    void setSystem(const std::string& name);

protected:
    void showEvent(QShowEvent* event) override;

private:
    SystemEntitiesModel* m_model;
    std::string m_system;
};

} // namespace tidepool
