#pragma once

#include "editor/palette/palette_model.h"
#include "editor/palette/palette_view.h"
#include "tests/editor/open_editor.h"

#include <QSignalSpy>

#include <map>

namespace tidepool {

/// Someone at the palette of a game in a temporary folder. Its model is under a QAbstractItemModelTester.
class PaletteUser : public OpenEditor {
public:
    using Files = std::map<QString, QByteArray>;

    /// `opened` is the game's only file, or empty for its folder.
    explicit PaletteUser(const Files& files, const QString& opened = {});

    PaletteView* view() const;
    PaletteModel& model() const;
    /// What the editor last told the user.
    QString told() const { return m_told->isEmpty() ? QString() : m_told->last().first().toString(); }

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
    /// In the dialog that is open.
    void answer(const QString& name) const;

protected:
    PaletteUser() = default;

private:
    QModelIndex indexOf(const QString& row) const;
    QPoint placeOf(const QString& row) const;

    std::optional<QSignalSpy> m_told;
};

/// A PNG of one colour.
QByteArray imageBytes(QColor color, QSize size = {200, 100});

} // namespace tidepool
