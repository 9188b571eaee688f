#pragma once

#include "core/authoring/scenes/entity_path.h"

#include <QObject>
#include <glm/vec2.hpp>

#include <functional>
#include <map>
#include <optional>

class QAction;
class QKeySequence;
class QMenu;
class QWidget;

namespace tidepool {

class Workspace;

/// What can be done to the selection, from any panel's keys or menus. Each action is enabled only
/// while it applies, and is one step of the history.
class SceneCommands final : public QObject {
    Q_OBJECT

public:
    enum class Command : std::uint8_t {
        CreateEntity, ///< At the end of the open scene.
        CreateChild,  ///< Under the selected entity.
        Cut,
        Copy,
        Paste, ///< Beside the selected entity.
        Duplicate,
        Rename,
        Delete,
        SelectAll,
        Frame,
        MakePrefab,
        OpenPrefab,
        ApplyOverrides,
        RevertOverrides,
        Unpack,
    };

    explicit SceneCommands(Workspace& workspace);

    QAction* action(Command command) const { return m_actions.at(command); }
    /// The keys work while the focus is in such a widget, unless a text field or the game takes them.
    void addShortcutsTo(QWidget* widget);
    /// Appends the commands. What is created or pasted from the menu goes to `position` in the world.
    void fillMenu(QMenu& menu, std::optional<glm::vec2> position = {});

signals:
    /// The user wants to type a name for this entity, which is selected.
    void renameRequested(const tidepool::authoring::EntityPath& path);
    /// The user wants the viewport to show the selection.
    void frameRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void add(Command command, const QString& text, const QList<QKeySequence>& keys,
             const std::function<void()>& run);
    void refresh();

    Workspace& m_workspace;
    std::map<Command, QAction*> m_actions;
    /// Kept, since asking another program for its clipboard is slow.
    bool m_canPaste = false;
};

} // namespace tidepool
