#pragma once

#include "editor/code/assist/advisor.h"
#include "editor/code/claimed_keys.h"

#include <QList>

namespace tidepool {

class SourceView;
class Workspace;

/// What can be done at the cursor, by its keys or from the context menu.
class TextCommands final : public QObject {
public:
    TextCommands(Workspace& workspace, SourceView& view);

private:
    void addClipboard();
    void addLineCommands();
    void addAssistance();
    void travelHistory(bool isBack);
    void copy(bool cuts);
    void goToBracket();
    void goToProblem(int direction);
    void showMenu(QPoint point);

    Workspace& m_workspace;
    SourceView& m_view;
    Advisor m_advisor;
    ClaimedKeys m_keys;
    /// For the menu, in groups.
    QList<QList<QAction*>> m_offered;
    /// Those that are of no use in a read-only file.
    QList<QAction*> m_editors;
};

} // namespace tidepool
