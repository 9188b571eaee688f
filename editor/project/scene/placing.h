#pragma once

#include "core/authoring/scenes/tree_edits.h"
#include "editor/project/editing.h"

#include <QImage>
#include <QMimeData>
#include <glm/vec2.hpp>

namespace tidepool {

class Workspace;

/// Something that can be put into a scene.
struct Placeable {
    QString name;
    /// Scene text, as the clipboard holds it: `using Basics; entity Box { Transform; Box; }`.
    std::string text;
    /// Gives the game what that text needs, such as a package or an `asset`, if it lacks it. May be empty.
    Edit prepare;
    /// What it looks like at the world's origin, and the part of the world that this covers. May be null.
    QImage picture;
    QRectF extent;
};

/// A Placeable on its way from one panel to another. Other programs get its text.
class PlaceableData final : public QMimeData {
    Q_OBJECT

public:
    explicit PlaceableData(Placeable placeable);

    const Placeable& placeable() const { return m_placeable; }

private:
    Placeable m_placeable;
};

/// Puts things into the open scene, or into the game while that plays, and holds the one that the next click
/// in the viewport stamps.
class Placing final : public QObject {
    Q_OBJECT

public:
    struct Target {
        /// Nothing for the end of the open scene.
        std::optional<authoring::Slot> slot;
        /// One copy goes to each. With none, there is one, where its text puts it.
        std::vector<glm::vec2> positions;
        /// In place of a slot, while the game plays.
        std::optional<EntityRef> liveParent;
    };

    /// One copy that was put down.
    struct Stamp {
        authoring::EntityPath entity;
        glm::vec2 position;
        QImage picture;
        QRectF extent;
    };

    explicit Placing(Workspace& workspace);

    /// One step, which selects what it made. Returns false if it was refused.
    bool place(const Placeable& placeable, const Target& target = {});
    /// One step for several, which take the positions in turn.
    bool placeEach(std::span<const Placeable> placeables, const Target& target);
    /// The same, under a title of its own in the history.
    bool placeAs(const QString& title, std::span<const Placeable> placeables, const Target& target);

    /// What was just put down, and is not yet in the preview, since that waits for the compiler.
    std::vector<Stamp> awaited() const;

    /// What a drop holds that can be placed: a Placeable, image files, or scene text.
    std::vector<Placeable> placeablesIn(const QMimeData& data) const;

    const std::optional<Placeable>& held() const { return m_held; }
    void hold(std::optional<Placeable> placeable);

signals:
    void heldChanged();

private:
    bool placeInGame(const QString& title, std::span<const Placeable> placeables, const Target& target);

    Workspace& m_workspace;
    std::optional<Placeable> m_held;
    /// Since the last edit of another kind, which may have moved or removed them.
    std::vector<Stamp> m_stamps;
};

} // namespace tidepool
