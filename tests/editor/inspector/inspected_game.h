#pragma once

#include "tests/editor/open_editor.h"

#include <QLineEdit>

namespace tidepool {

/// The editor on a stopped game, with ways to use its inspector and to read the text that results.
class InspectedGame : public OpenEditor {
public:
    explicit InspectedGame(const QString& code = testGame("regatta")) : OpenEditor(code) {}

    /// Entities of the prefab Main.
    void select(const QStringList& names) const;

    /// A part of the row or the section at `address`, scrolled into view.
    template <class Widget = QLineEdit>
    Widget* control(const QString& address, const QString& name = {}) const
    {
        return static_cast<Widget*>(findControl(address, name, Widget::staticMetaObject));
    }
    bool shows(const QString& address) const;
    /// The sentences of all remarks on show.
    QString remarks() const;

    /// Types into the list that has dropped down, and presses Enter.
    void choose(const QString& typed) const;
    /// Takes an item from the context menu of a widget.
    void useMenu(QWidget* widget, const QString& item) const;

    QString text() const;
    /// The first line of the text that holds `words`, trimmed.
    QString line(const QString& words) const;
    int steps() const { return workspace().editing().history().index(); }

private:
    QWidget* panel() const;
    QWidget* findControl(const QString& address, const QString& name, const QMetaObject& kind) const;
};

} // namespace tidepool
