#pragma once

#include "core/ecs/values/printing.h"
#include "editor/project/captions.h"
#include "editor/widgets/controls.h"
#include "tests/editor/inspector/inspected_game.h"
#include "tests/editor/viewport/open_viewport.h"

#include <QMenu>
#include <QPushButton>
#include <QTreeWidget>

namespace tidepool {

/// Someone who changes games/moorings.tide, or another game, while it plays.
class Tinkerer : public OpenViewport {
public:
    explicit Tinkerer(const QString& code = testGame("moorings")) : OpenViewport(code) {}

    /// Until the game has dealt with all that was asked of it, and the panels show that.
    void sync() const
    {
        // The first answer may change the selection, whose values come with the second.
        for (int round = 0; round < 2; ++round) {
            QObject asker;
            bool isAnswered = false;
            workspace().game().ask(&asker, [](Game&) { return 0; }, [&](int) { isAnswered = true; });
            QVERIFY(QTest::qWaitFor([&] { return isAnswered; }, 20000));
        }
        settleLayouts();
    }
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const
    {
        press(window(), key, modifiers);
        sync();
    }
    void undo() const { key(Qt::Key_Z, Qt::ControlModifier); }
    void redo() const { key(Qt::Key_Y, Qt::ControlModifier); }
    void playAndPause() const
    {
        QVERIFY(play());
        key(Qt::Key_F9);
        QVERIFY(settle());
    }
    void stop() const
    {
        press(window(), Qt::Key_F8);
        QVERIFY(QTest::qWaitFor([&] { return status().state == GameState::Previewing; }, 20000));
        settleLayouts();
    }
    void select(std::vector<Selectable> items) const
    {
        workspace().selection().set(std::move(items));
        view()->setFocus();
        sync();
    }

    template <class Widget = QLineEdit>
    Widget* control(const QString& address, const QString& name = {}) const
    {
        return static_cast<Widget*>(findInInspector(*this, address, name, Widget::staticMetaObject));
    }
    void type(const QString& address, const QString& text, const QString& part = {}) const
    {
        enter(control(address, part), text);
        view()->setFocus();
        sync();
    }

    /// Selects the entity. Empty if it lacks the component.
    QString valueOf(const std::string& entity, const std::string& component) const
    {
        select({path(entity)});
        const std::optional<InspectedEntity>& inspected = workspace().game().report().inspected;
        for (const InspectedComponent& each :
             inspected ? inspected->components : std::vector<InspectedComponent>()) {
            if (each.value.type()->name == component)
                return toQString(printValue(each.value.view().field(0)));
        }
        return {};
    }
    QString handleOf(const std::string& entity) const
    {
        return "Entity(" + idText(workspace().scene().entityOf(path(entity)).value_or(EntityRef()).entity) +
               ')';
    }
    QString undoText() const { return find<QMenu>("editMenu")->actions().front()->text(); }

    QTreeWidget* keepList() const { return find<QTreeWidget>("keepList"); }
    /// A line a row, with bars between its cells. Empty while there is no offer.
    QString offer() const
    {
        QStringList rows;
        for (QTreeWidgetItemIterator row(keepList()); *row && keepList()->isVisible(); ++row)
            rows << QStringList{(*row)->text(0), (*row)->text(1), (*row)->text(2), (*row)->text(3)}.join('|');
        return rows.join('\n');
    }
    void keep() const { click(find<QPushButton>("keepChanges")); }
};

} // namespace tidepool
