#include "editor/inspector/watch_controls.h"

#include "editor/inspector/inspector_context.h"
#include "editor/project/watching/watch_actions.h"
#include "editor/project/workspace.h"
#include "editor/theme/icons.h"
#include "editor/widgets/controls.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace tidepool {
namespace {

Watch watchOfField(InspectorContext& context, const Type& owner, const SectionKey& key, const FieldPath& path)
{
    const Entity target = context.workspace.scene().entityOf(key.target).value_or(EntityRef()).entity;
    return {.subject = context.workspace.selection().current(),
            .field = FieldAddress::of(*context.program, {}, owner, path, target)};
}

} // namespace

void offerWatching(QMenu& menu, InspectorContext& context, const Type& owner, const SectionKey& key,
                   const FieldPath& path, const Type& type)
{
    WatchList& watches = context.workspace.watches();
    menu.addSeparator();
    addFieldWatchActions(menu, watches, watchOfField(context, owner, key, path));
    // Their parts have no rows of their own.
    const bool hasAxes = type.kind == TypeKind::Vector || type.kind == TypeKind::Rect;
    for (std::size_t index = 0; hasAxes && index < type.fields.size(); ++index) {
        FieldPath part = path;
        part.push_back(index);
        addFieldWatchActions(*menu.addMenu("Only " + toQString(type.fields[index].name)), watches,
                             watchOfField(context, owner, key, part));
    }
    menu.addSeparator();
    addEntityWatchActions(menu, watches, context.workspace.selection().current());
}

QToolButton* makeWatchButton(InspectorContext& context, const Type& owner, const SectionKey& key,
                             std::size_t field)
{
    auto* button = new QToolButton;
    button->setObjectName("Who Changed This?");
    button->setText(button->objectName());
    button->setToolTip("Watch it, and see who changed it");
    button->setFocusPolicy(Qt::NoFocus);
    button->setIconSize({11, 11});
    QObject::connect(button, &QToolButton::clicked, button, [&context, &owner, &key, field] {
        context.workspace.watches().explain(watchOfField(context, owner, key, {field}));
    });
    return button;
}

void presentWatchButton(QToolButton& button, InspectorContext& context, const Type& owner,
                        const SectionKey& key, std::size_t field)
{
    const bool isWatched = context.workspace.watches().isOn(watchOfField(context, owner, key, {field}));
    if (button.property("isWatched") == QVariant(isWatched))
        return;
    button.setProperty("isWatched", isWatched);
    button.setIcon(icon("graph-up", isWatched ? colors().accent : colors().faintText));
}

QWidget* makeEntityWatchButtons(Workspace& workspace)
{
    auto* buttons = new QWidget;
    QBoxLayout* row = makeRow(buttons, {}, 2);
    const auto add = [&](Watch::Kind kind, const QString& iconName, const QString& title) {
        QAction* action = makeAction(icon(iconName), title, {}, buttons);
        action->setCheckable(true);
        QToolButton* button = makeToolButton(action);
        row->addWidget(button);
        const auto present = [&workspace, action, button, kind] {
            const Watch watch{kind, workspace.selection().current()};
            action->setChecked(workspace.watches().isOn(watch));
            button->setVisible(workspace.game().state() != PlayState::Stopped && isEntity(watch.subject) &&
                               workspace.watches().hasHistory(watch));
        };
        QObject::connect(action, &QAction::triggered, action, [&workspace, kind](bool isOn) {
            setWatched(workspace.watches(), {kind, workspace.selection().current()}, isOn);
        });
        QObject::connect(&workspace.watches(), &WatchList::changed, action, present);
        QObject::connect(&workspace.selection(), &Selection::changed, action, present);
        QObject::connect(&workspace.game(), &RunningGame::stateChanged, action, present);
        present();
    };
    add(Watch::Kind::Trail, "bezier2", "Show Trail");
    add(Watch::Kind::PauseOnDestruction, "pause-circle", "Pause When Destroyed");
    return buttons;
}

} // namespace tidepool
