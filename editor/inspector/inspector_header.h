#pragma once

#include "editor/project/captions.h"
#include "editor/project/source_link.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace tidepool {

class IconLabel;
class Workspace;

/// Names what is inspected, and leads to the code that made it.
class InspectorHeader final : public QWidget {
public:
    explicit InspectorHeader(Workspace& workspace);

    /// `verb` says what happened at `origin`, such as "Spawned".
    void present(const Caption& caption, const QString& aside, const QString& verb, const SourceLink& origin);

private:
    IconLabel* m_icon;
    QLabel* m_name;
    QLabel* m_aside;
    QToolButton* m_originButton;
    SourceLink m_origin;
};

} // namespace tidepool
