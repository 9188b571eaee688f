#pragma once

#include "tests/editor/open_editor.h"

#include <QLineEdit>

namespace tidepool {

/// A part of the inspector's row or section at `address`, scrolled into view.
QWidget* findInInspector(const OpenEditor& editor, const QString& address, const QString& name,
                         const QMetaObject& kind);
/// Types into the list that has dropped down, and presses Enter.
void chooseFromList(const QString& typed);

/// The editor on a stopped game, with ways to use its inspector and to read the text that results.
class InspectedGame : public OpenEditor {
public:
    explicit InspectedGame(const QString& code = testGame("regatta")) : OpenEditor(code) {}

    /// Entities of the prefab Main.
    void select(const QStringList& names) const;

    template <class Widget = QLineEdit>
    Widget* control(const QString& address, const QString& name = {}) const
    {
        return static_cast<Widget*>(findInInspector(*this, address, name, Widget::staticMetaObject));
    }
    bool shows(const QString& address) const;
    /// The sentences of all remarks on show.
    QString remarks() const;

    /// Takes an item from the context menu of a widget.
    void useMenu(QWidget* widget, const QString& item) const;

    /// The first line of the text that holds `words`, trimmed.
    QString line(const QString& words) const;
};

} // namespace tidepool
