#pragma once

#include "editor/palette/palette_model.h"
#include "editor/palette/palette_view.h"
#include "tests/editor/open_editor.h"

#include <map>

namespace tidepool {

/// Someone at the palette of a game in a temporary folder. Its model is under a QAbstractItemModelTester.
class PaletteUser {
public:
    using Files = std::map<QString, QByteArray>;

    /// `opened` is the game's only file, or empty for its folder.
    explicit PaletteUser(const Files& files, const QString& opened = {});

    MainWindow* window() const { return qobject_cast<MainWindow*>(m_launcher.window()); }
    Launcher& launcher() { return m_launcher; }
    Workspace& workspace() const { return window()->workspace(); }
    PaletteView* view() const;
    PaletteModel& model() const;
    /// What the editor last told the user.
    const QString& told() const { return m_told; }

    /// Until the game is compiled and previewed, and the pictures are drawn.
    [[nodiscard]] bool settle() const;
    /// Headings are in brackets, and a second line follows a colon.
    QStringList rows() const;
    /// Null unless such a row is shown.
    const PaletteItem* item(const QString& row) const;
    void clickOn(const QString& row) const;
    void doubleClickOn(const QString& row) const;
    /// From the row's context menu.
    void choose(const QString& row, const QString& entry) const;
    /// From the menu that is open.
    void choose(const QString& entry) const;
    /// In the dialog that is open.
    void answer(const QString& name) const;

    /// Of the game's folder.
    QString path(const QString& file) const { return m_folder.filePath("game/" + file); }
    void write(const QString& file, const QByteArray& bytes) const;
    QByteArray onDisk(const QString& file) const;
    /// With the unsaved edits. Null if there is no such file.
    QString text(const QString& file) const;

private:
    QModelIndex indexOf(const QString& row) const;
    QPoint placeOf(const QString& row) const;

    QTemporaryDir m_folder;
    QString m_told;
    Launcher m_launcher;
};

/// A PNG of one colour.
QByteArray imageBytes(QColor color, QSize size = {200, 100});

} // namespace tidepool
