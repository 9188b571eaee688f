#pragma once

#include "editor/inspector/subjects/sheet.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace tidepool {

class IconLabel;
class TextField;
class Workspace;

/// Names what is inspected, and leads to the code that made it.
class InspectorHeader final : public QWidget {
public:
    InspectorHeader(Workspace& workspace, const std::function<void(const QString&)>& rename);

    void present(const SheetHeading& heading);

private:
    IconLabel* m_icon;
    QLabel* m_name;
    TextField* m_nameField;
    QLabel* m_aside;
    QToolButton* m_originButton;
    SourceLink m_origin;
};

} // namespace tidepool
