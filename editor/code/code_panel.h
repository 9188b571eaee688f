#pragma once

#include "editor/project/source_link.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace tidepool {

class SourceView;
class Workspace;

/// The game's code, read-only. Links from the other panels lead here.
class CodePanel final : public QWidget {
    Q_OBJECT

public:
    explicit CodePanel(Workspace& workspace);

protected:
    void showEvent(QShowEvent*) override;

private:
    void followProject();
    void showFile(const std::shared_ptr<const Sources>& sources, FileId file);
    void listFiles();

    Workspace& m_workspace;
    QComboBox* m_files;
    QLabel* m_remark;
    QAction* m_openOutside;
    SourceView* m_view;
    /// The project has compiled since a file was last shown.
    bool m_isBehind = false;
};

} // namespace tidepool
