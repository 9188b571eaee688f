#pragma once

#include "editor/widgets/wording.h"

#include <QIcon>
#include <QKeySequence>
#include <QLabel>
#include <QList>

class QAction;
class QBoxLayout;
class QLineEdit;
class QToolButton;

namespace tidepool {

/// An action whose tooltip names its shortcuts.
QAction* makeAction(const QIcon& icon, const QString& text, const QList<QKeySequence>& shortcuts,
                    QObject* parent);
QToolButton* makeToolButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
/// Text alone, in the colour of a link.
QToolButton* makeLinkButton(QAction* action);
/// Buttons side by side, on one plate.
QWidget* makeButtonGroup(const QList<QToolButton*>& buttons);
/// For a button whose icon is a chevron, and whose text names what it folds.
void styleAsFold(QToolButton& button, const char* look = "fold");
QLabel* makeLabel(const QString& text, const char* look = "");
QLineEdit* makeSearchField(const QString& placeholder);

QBoxLayout* makeRow(QWidget* parent = nullptr, const QMargins& margins = {}, int spacing = 4);
QBoxLayout* makeColumn(QWidget* parent = nullptr, const QMargins& margins = {}, int spacing = 0);
/// Moves a widget to that place in a column, unless it is there.
void placeIn(QBoxLayout& column, QWidget* widget, int index);

/// A label of one line that gives way to its layout, ending in an ellipsis.
class ElidedLabel final : public QLabel {
public:
    explicit ElidedLabel(const QString& text = {}, const char* look = "");

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent*) override;
};

/// An icon that is sharp on any screen.
class IconLabel final : public QWidget {
public:
    IconLabel(QIcon icon, int size);

    void setIcon(const QIcon& icon);

protected:
    void paintEvent(QPaintEvent*) override;

private:
    QIcon m_icon;
};

} // namespace tidepool
