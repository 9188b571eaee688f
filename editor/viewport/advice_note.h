#pragma once

#include "editor/project/scene/drawing_advice.h"

#include <QWidget>

class QLabel;

namespace tidepool {

class Workspace;

/// Lies over the foot of the picture while a `Draw.Clear` erases the scene, and offers the fix.
class AdviceNote final : public QWidget {
    Q_OBJECT

public:
    AdviceNote(Workspace& workspace, QWidget* picture);

private:
    void refresh();

    Workspace& m_workspace;
    std::optional<DrawingAdvice> m_advice;
    /// The sentence that the user has closed.
    QString m_dismissed;
    QLabel* m_sentence;
    QAction* m_showCode;
    QAction* m_fix;
    QWidget* m_fixButton;
};

} // namespace tidepool
