#pragma once

#include <QIcon>
#include <QKeySequence>
#include <QLabel>
#include <QList>

#include <filesystem>
#include <string_view>

class QAction;
class QBoxLayout;
class QLineEdit;
class QToolButton;

namespace tidepool {

QString toQString(std::string_view utf8);
QString pathText(const std::filesystem::path& path);
std::filesystem::path toPath(const QString& text);
/// With `~` for the home folder.
QString shortPath(const QString& path);
/// "1 error", "2,000 errors".
QString counted(qint64 count, const QString& one, const QString& many);

/// For text from a game in a menu, a button or a tab, where a lone `&` would mark a shortcut.
QString escapeMnemonics(QString text);

/// An action whose tooltip names its shortcuts.
QAction* makeAction(const QIcon& icon, const QString& text, const QList<QKeySequence>& shortcuts,
                    QObject* parent);
QToolButton* makeToolButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
QLabel* makeLabel(const QString& text, const char* look = "");
QLineEdit* makeSearchField(const QString& placeholder);

QBoxLayout* makeRow(QWidget* parent = nullptr, const QMargins& margins = {}, int spacing = 4);
QBoxLayout* makeColumn(QWidget* parent = nullptr, const QMargins& margins = {}, int spacing = 0);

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
