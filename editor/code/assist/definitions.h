#pragma once

#include "editor/code/assist/advisor.h"

namespace tidepool {

class SourceView;
class Workspace;

/// Leads from a name to its declaration, also when it is clicked with Ctrl.
class Definitions final : public QObject {
public:
    Definitions(Workspace& workspace, SourceView& view, const Advisor& advisor);

    /// Of the name at the cursor.
    void visit();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Workspace& m_workspace;
    SourceView& m_view;
    const Advisor& m_advisor;
    LatestJob m_job;
};

} // namespace tidepool
