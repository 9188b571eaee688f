#pragma once

#include "core/runtime/inspection.h"

#include <QObject>

#include <functional>
#include <map>
#include <memory>

namespace tidepool {

class Game;
class PlayHistory;
class Workspace;
class WorldWriter;
struct DeedLog;

/// Runs later, on the game's thread, so it must own all that it uses. May throw authoring::Refusal.
using WorldEdit = std::function<void(WorldWriter&)>;

/// The one way for the user to change a game that plays, as Editing is for its text: all or nothing, and
/// undoable. Nothing here waits for the game.
class PlayEditing final : public QObject {
    Q_OBJECT

public:
    /// A drag or a scrub: many tries at one step, which may only set values.
    class Gesture {
    public:
        Gesture(PlayEditing& editing, QString title);
        Gesture(const Gesture&) = delete;
        Gesture& operator=(const Gesture&) = delete;
        ~Gesture();

        /// The edit starts from the values that the gesture found.
        void update(WorldEdit edit);
        void cancel();

    private:
        PlayEditing& m_editing;
        QString m_title;
    };

    explicit PlayEditing(Workspace& workspace);

    /// One step, which selects what it makes. A refusal is announced.
    void perform(const QString& title, WorldEdit edit);
    // Both do nothing during a gesture.
    void undo();
    void redo();
    /// Each is empty if there is no such step.
    const QString& undoTitle() const { return m_undoTitle; }
    const QString& redoTitle() const { return m_redoTitle; }
    /// Those since Play that are neither undone nor dropped by taking over.
    std::size_t stepCount() const { return m_stepCount; }
    bool isInGesture() const { return m_gesture != nullptr; }

signals:
    /// The titles or the count are new.
    void changed();
    /// The game has stopped, and the user had changed it.
    void ended(const std::shared_ptr<const tidepool::DeedLog>& log);
    /// An entity goes by another handle now: it was brought back, or the game went to before that, or ended.
    void replaced(tidepool::EntityRef from, tidepool::EntityRef to);

private:
    /// An entity that has been brought back.
    struct Revived {
        /// Oldest first.
        std::vector<EntityRef> handles;
        EntityRef current;
    };

    template <class Visit>
    void post(Visit visit);
    void closeStep();
    void startOver();
    void followState();
    void followHistory();
    void followRevived();
    void forgetRevived();
    void show(const QString& undoTitle, const QString& redoTitle, std::size_t stepCount);

    Workspace& m_workspace;
    /// Null until the first edit of a Play.
    std::shared_ptr<PlayHistory> m_history;
    const Gesture* m_gesture = nullptr;
    /// By their first handles.
    std::map<EntityRef, Revived> m_revived;
    // As last reported.
    std::uint64_t m_match = 0;
    std::vector<int> m_editedTicks;
    QString m_undoTitle;
    QString m_redoTitle;
    std::size_t m_stepCount = 0;
};

} // namespace tidepool
