#include "editor/project/scene/scene_commands.h"

#include "core/authoring/scenes/overrides.h"
#include "core/authoring/scenes/prefab_edits.h"
#include "editor/project/play/play_editing.h"
#include "editor/project/scene/prefab_commands.h"
#include "editor/project/scene/selection_edits.h"
#include "editor/project/workspace.h"
#include "editor/widgets/controls.h"
#include "renderer/host/game_view.h"

#include <QAbstractSpinBox>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>

#include <algorithm>

namespace tidepool {
namespace {

/// A game may have text fields of its own.
bool takesTyping(const QWidget* widget)
{
    if (const auto* view = qobject_cast<const GameView*>(widget))
        return view->sendsInput();
    return qobject_cast<const QLineEdit*>(widget) || qobject_cast<const QAbstractSpinBox*>(widget) ||
           qobject_cast<const QPlainTextEdit*>(widget);
}

} // namespace

SceneCommands::SceneCommands(Workspace& workspace) : m_workspace(workspace)
{
    const auto current = [this] {
        return std::get<authoring::EntityPath>(m_workspace.selection().current());
    };
    add(Command::CreateEntity, "Create &Entity", {QKeySequence("Ctrl+Shift+N")},
        [this] { createEntity(m_workspace, std::nullopt); });
    add(Command::CreateChild, "Create C&hild", {QKeySequence("Alt+Shift+N")},
        [this] { createChild(m_workspace); });
    add(Command::Cut, "Cu&t", {QKeySequence("Ctrl+X")}, [this] { cutSelection(m_workspace); });
    add(Command::Copy, "&Copy", {QKeySequence("Ctrl+C")}, [this] { copySelection(m_workspace); });
    add(Command::Paste, "&Paste", {QKeySequence("Ctrl+V")}, [this] { pasteClipboard(m_workspace); });
    add(Command::Duplicate, "D&uplicate", {QKeySequence("Ctrl+D")},
        [this] { duplicateSelection(m_workspace); });
    add(Command::Rename, "Re&name", {Qt::Key_F2}, [this, current] { emit renameRequested(current()); });
    add(Command::Delete, "&Delete", {Qt::Key_Delete, QKeySequence("Ctrl+Backspace")},
        [this] { deleteSelection(m_workspace); });
    add(Command::SelectAll, "Select &All", {QKeySequence("Ctrl+A")}, [this] { selectAll(m_workspace); });
    add(Command::Frame, "&Frame Selection", {Qt::Key_F}, [this] { emit frameRequested(); });
    add(Command::MakePrefab, "&Make Prefab", {}, [this] { makePrefabOfSelection(m_workspace); });
    add(Command::OpenPrefab, "&Open Prefab", {}, [this] { openSelectedPrefab(m_workspace); });
    add(Command::ApplyOverrides, "Appl&y Overrides", {}, [this] { applySelectedOverrides(m_workspace); });
    add(Command::RevertOverrides, "Re&vert Overrides", {}, [this] { revertSelectedOverrides(m_workspace); });
    add(Command::Unpack, "Unpac&k", {}, [this] { unpackSelection(m_workspace); });

    const auto followClipboard = [this] {
        m_canPaste = QGuiApplication::clipboard()->text().contains("entity");
        refresh();
    };
    connect(QGuiApplication::clipboard(), &QClipboard::dataChanged, this, followClipboard);
    connect(&workspace.selection(), &Selection::changed, this, &SceneCommands::refresh);
    connect(&workspace.scene(), &OpenScene::changed, this, &SceneCommands::refresh);
    connect(&workspace.game(), &RunningGame::stateChanged, this, &SceneCommands::refresh);
    connect(&workspace.documents(), &Documents::changed, this, &SceneCommands::refresh);
    followClipboard();
}

void SceneCommands::add(Command command, const QString& text, const QList<QKeySequence>& keys,
                        const std::function<void()>& run)
{
    QAction* added = makeAction({}, text, keys, this);
    added->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    added->setShortcutVisibleInContextMenu(true);
    connect(added, &QAction::triggered, this, [this, run] {
        if (!m_workspace.editing().isInGesture() && !m_workspace.playEditing().isInGesture())
            run();
    });
    m_actions[command] = added;
}

void SceneCommands::addShortcutsTo(QWidget* widget)
{
    for (const auto& [command, each] : m_actions)
        widget->addAction(each);
    widget->installEventFilter(this);
}

bool SceneCommands::eventFilter(QObject*, QEvent* event)
{
    // A text field claims only the keys that it has a use for, and fewer still if it is read-only.
    if (event->type() != QEvent::ShortcutOverride || !takesTyping(QApplication::focusWidget()))
        return false;
    const QKeySequence pressed(static_cast<QKeyEvent*>(event)->keyCombination());
    if (std::ranges::none_of(m_actions,
                             [&](const auto& entry) { return entry.second->shortcuts().contains(pressed); }))
        return false;
    event->accept();
    return true;
}

void SceneCommands::fillMenu(QMenu& menu, std::optional<glm::vec2> position)
{
    const auto addAtPosition = [&](Command command, const std::function<void()>& run) {
        if (position)
            menu.addAction(action(command)->text() + " Here", this, run)
                ->setEnabled(action(command)->isEnabled());
        else
            menu.addAction(action(command));
    };
    const auto addAll = [&](std::initializer_list<Command> commands) {
        for (const Command command : commands)
            menu.addAction(action(command));
    };
    addAtPosition(Command::CreateEntity,
                  [this, position] { createEntity(m_workspace, std::nullopt, position); });
    addAll({Command::CreateChild});
    menu.addSeparator();
    addAll({Command::Cut, Command::Copy});
    addAtPosition(Command::Paste, [this, position] { pasteClipboard(m_workspace, position); });
    addAll({Command::Duplicate, Command::Rename, Command::Delete});
    menu.addSeparator();
    addAll({Command::SelectAll, Command::Frame});
    menu.addSeparator();
    addAll({Command::MakePrefab, Command::OpenPrefab, Command::ApplyOverrides, Command::RevertOverrides,
            Command::Unpack});
}

void SceneCommands::refresh()
{
    // Its end is announced too.
    if (m_workspace.editing().isInGesture())
        return;
    const authoring::SceneReader& reader = m_workspace.reader();
    const auto isOwn = [&](const authoring::EntityPath& path) {
        const std::optional<authoring::Node> node = reader.find(path);
        return node && !node->isInherited();
    };
    const auto isOverridden = [&](const authoring::EntityPath& path) {
        return hasOverrides(reader, *reader.find(path));
    };

    const bool isEditable =
        m_workspace.game().state() == PlayState::Stopped && !m_workspace.scene().name().empty();
    const bool isLive = m_workspace.game().acceptsEdits();
    const bool hasOwn = std::ranges::any_of(selectedAuthored(m_workspace), isOwn);
    const bool hasCopyable = hasOwn || !selectedSpawned(m_workspace).empty();
    const Selectable current = m_workspace.selection().current();
    const auto* currentPath = std::get_if<authoring::EntityPath>(&current);
    const bool isCurrentOwn = currentPath && isOwn(*currentPath);
    const bool hasLive = isLive && (!selectedAuthored(m_workspace).empty() || hasCopyable);
    const std::vector<authoring::EntityPath> instances = selectedInstances(m_workspace);
    const bool hasOverridden = std::ranges::any_of(instances, isOverridden);

    action(Command::CreateEntity)->setEnabled(isEditable || isLive);
    action(Command::CreateChild)->setEnabled((isEditable && isCurrentOwn) || (isLive && isEntity(current)));
    action(Command::Cut)->setEnabled((isEditable && hasOwn) || (isLive && hasCopyable));
    action(Command::Copy)->setEnabled(hasCopyable);
    action(Command::Paste)->setEnabled((isEditable || isLive) && m_canPaste);
    action(Command::Duplicate)->setEnabled((isEditable && hasCopyable) || hasLive);
    action(Command::Rename)->setEnabled(isEditable && isCurrentOwn && !currentPath->isRoot());
    action(Command::Delete)->setEnabled((isEditable && hasOwn) || hasLive);
    action(Command::SelectAll)->setEnabled(m_workspace.scene().root().has_value());
    action(Command::Frame)->setEnabled(currentPath || hasCopyable);
    action(Command::MakePrefab)->setEnabled(isEditable && hasOwn);
    action(Command::OpenPrefab)->setEnabled(isEditable && instances.size() == 1);
    action(Command::ApplyOverrides)->setEnabled(isEditable && hasOverridden);
    action(Command::RevertOverrides)->setEnabled(isEditable && hasOverridden);
    action(Command::Unpack)->setEnabled(isEditable && !instances.empty());
}

} // namespace tidepool
