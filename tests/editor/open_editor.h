#pragma once

#include "editor/project/workspace.h"
#include "editor/window/launcher.h"
#include "editor/window/main_window.h"
#include "tests/support/test.h"

#include <QDir>
#include <QModelIndex>
#include <QTemporaryDir>

class QAbstractItemView;

namespace tidepool {

// These go through the window, which routes them as it does a user's.
void click(QWidget* widget, std::optional<QPoint> at = {}, Qt::KeyboardModifiers modifiers = {});
void clickRow(QAbstractItemView* view, const QModelIndex& row);
void drag(QWidget* widget, QPoint from, QPoint by);
void press(QWidget* widget, Qt::Key key, Qt::KeyboardModifiers modifiers = {});
/// Into whatever has the focus in the window of `widget`.
void typeText(QWidget* widget, const QString& text);
/// Clicks a text field and types over what it holds, without ending the edit.
void typeInto(QWidget* field, const QString& text);
/// The same, then Enter.
void enter(QWidget* field, const QString& text);
/// Clicks an entry of the menu that is open.
void chooseFromMenu(const QString& entry);
/// Lets go of files over the middle of `target`, or at a point of it, as a file manager does.
void dropFiles(QWidget* target, const QStringList& files, std::optional<QPoint> at = {});
/// Delivers what is posted, until panels have refreshed and nested widgets have their places.
void settleLayouts();
[[nodiscard]] bool activate(QWidget* window);

/// The text of a file in games/.
QString testGame(const QString& name);

/// The editor's window on a game in a temporary folder.
class OpenEditor {
public:
    /// Returns once the code is compiled and, unless it has errors, previewed.
    explicit OpenEditor(const QString& code);

    MainWindow* window() const { return qobject_cast<MainWindow*>(m_launcher.window()); }
    Launcher& launcher() { return m_launcher; }
    Workspace& workspace() const { return window()->workspace(); }
    PlayState state() const { return workspace().game().state(); }
    const GameStatus& status() const { return workspace().game().report().status; }

    template <class Widget>
    Widget* find(const QString& name = {}) const
    {
        // Without Q_OBJECT, any widget of the base class would be found. The cast refuses to compile then.
        return qobject_cast<Widget*>(window()->findChild<Widget*>(name));
    }
    /// Of a label; empty if it is hidden.
    QString textOf(const QString& name) const;
    /// Each row that the hierarchy shows at or under `group`, as `Name: Other, Components`.
    /// Group 0 begins with the open scene.
    QStringList hierarchyRows(int group) const;
    /// The first of that name that is not folded away.
    QModelIndex rowInHierarchy(const QString& name) const;
    void clickInHierarchy(const QString& name) const;
    QColor pixelInViewport(QPoint point) const;

    /// Replaces the file, as text editors do.
    void save(const QString& code, const QString& file = "game.tide") const { write(file, code.toUtf8()); }
    void write(const QString& file, const QByteArray& bytes) const;
    /// With the unsaved edits. Null if the game has no such file.
    QString text(const QString& file = "game.tide") const;
    QByteArray onDisk(const QString& file = "game.tide") const;
    QString pathOfFile(const QString& file) const { return QDir::cleanPath(folder() + '/' + file); }
    QString folder() const { return m_folder.filePath("game"); }
    /// Presses F5 and waits for the first tick.
    [[nodiscard]] bool play() const;
    /// How many edits Undo can take back.
    int steps() const { return workspace().editing().history().index(); }
    /// Waits until the preview is of the text as it is now.
    [[nodiscard]] bool catchUp() const;

    void pressCtrl(Qt::Key key) const { press(window(), key, Qt::ControlModifier); }
    /// Into the folder that TIDEPOOL_SCREENSHOTS names, if any.
    void shoot(const QString& name) const;

protected:
    /// Has no window yet.
    OpenEditor();

private:
    QTemporaryDir m_folder;
    Launcher m_launcher;
};

} // namespace tidepool
