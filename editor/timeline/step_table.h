#pragma once

#include "editor/timeline/stepper.h"

#include <QTreeWidget>

namespace tidepool {

class Workspace;

/// What one step of a tick changed, queued and set off, a row each. A row leads to its entity, or else to
/// its code.
class StepTable final : public QTreeWidget {
public:
    explicit StepTable(Workspace& workspace);

    /// Null empties it.
    void present(const Stepper::ShownStep* shown);

private:
    using Lead = std::function<void()>;

    void addDifferences(const Stepper::ShownStep& shown);
    void addQueued(const Stepper::ShownStep& shown);
    void addReactions(const Stepper::ShownStep& shown);
    /// For `count` things, of which only the first `listed` get a row.
    QTreeWidgetItem& addHeading(const QString& title, std::size_t count, std::size_t listed);
    QTreeWidgetItem& addRow(QTreeWidgetItem& heading, const QIcon& rowIcon, const QStringList& cells,
                            Lead lead);
    void addEntityRow(QTreeWidgetItem& heading, const Stepper::ShownStep& shown, Entity entity,
                      const QStringList& cells);

    Workspace& m_workspace;
    std::vector<Lead> m_leads;
};

} // namespace tidepool
