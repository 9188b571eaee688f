#pragma once

#include "editor/code/assist/advisor.h"

namespace tidepool {

class SourceView;
class Workspace;

/// Marks the cursor's line if the compiler can mend one of its problems, and offers those fixes.
class QuickFixes final : public QObject {
public:
    QuickFixes(Workspace& workspace, SourceView& view, const Advisor& advisor);

    /// Opens a menu at the cursor.
    void offer();

private:
    struct Found {
        std::shared_ptr<const Sources> sources;
        std::vector<Diagnostic::Fix> fixes;
    };

    static Found fixesOnLine(const Advisor::Spot& spot);
    void markLine();
    void showMenu(const Found& found);
    void apply(const Sources& sources, const Diagnostic::Fix& fix);

    Workspace& m_workspace;
    SourceView& m_view;
    const Advisor& m_advisor;
    int m_markedLine = 0;
    LatestJob m_marking;
    LatestJob m_offering;
};

} // namespace tidepool
