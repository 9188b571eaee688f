#pragma once

#include "editor/project/source_link.h"
#include "editor/timeline/stepper.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QToolButton;

namespace tidepool {

class EmptyState;
class StepTable;
class Workspace;

/// The steps of a tick in their order, and what the one that ran last did.
class StepPanel final : public QWidget {
public:
    StepPanel(Workspace& workspace, Stepper& stepper);

private:
    void refresh();
    void listSteps();
    void markSteps();
    void showStep();

    Workspace& m_workspace;
    Stepper& m_stepper;
    QListWidget* m_steps;
    QLabel* m_headline;
    QToolButton* m_source;
    StepTable* m_table;
    EmptyState* m_empty;

    std::shared_ptr<const Program> m_program;
    std::shared_ptr<const Stepper::ShownStep> m_shown;
    /// The step that would run next, as the list has it.
    StepPlace m_next;
    SourceLink m_link;
};

} // namespace tidepool
