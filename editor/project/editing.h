#pragma once

#include "core/authoring/scenes/scene_writer.h"
#include "editor/project/scene/entity_marks.h"
#include "editor/project/selection.h"

#include <QTimer>
#include <QUndoStack>

namespace tidepool {

class Documents;
class OpenScene;

/// Writes one edit, or throws authoring::Refusal. The writer is flushed afterwards.
using Edit = std::function<void(authoring::SceneWriter&)>;
/// Edits that count as one. Each sees the declarations that those before it made.
using Edits = std::vector<Edit>;

/// The one way to change a game's text: all or nothing, and undoable.
class Editing final : public QObject {
    Q_OBJECT

public:
    /// A drag, a scrub or a stroke: many tries at one step of the history, which is made when this ends.
    class Gesture {
    public:
        Gesture(Editing& editing, QString title);
        Gesture(const Gesture&) = delete;
        Gesture& operator=(const Gesture&) = delete;
        ~Gesture();

        /// Takes back the last update first, so the edits start from the text as the gesture found it.
        /// Until it ends, the reader does not follow what the last of them declares.
        bool update(const Edits& edits);
        bool update(const Edit& edit) { return update(Edits{edit}); }
        /// Takes back the last update.
        void cancel() { update(Edits{}); }

    private:
        Editing& m_editing;
        QString m_title;
    };

    Editing(Documents& documents, Selection& selection, OpenScene& scene, EntityMarks& marks);
    ~Editing() override;

    /// `title` is such as "Move Ball". Returns false if the edit was refused, which is announced.
    /// One that changes nothing adds no step.
    bool perform(const QString& title, const Edits& edits);
    bool perform(const QString& title, const Edit& edit) { return perform(title, Edits{edit}); }

    /// Gives a file of the game the text that was typed. If it `continues` the last typing, both are
    /// one step. A key costs next to nothing: the draft follows once the keys pause, or before anything
    /// else edits, saves or reloads it.
    void type(const std::filesystem::path& path, std::string text, const QString& title, bool continues);
    /// Has the draft follow now.
    void finishTyping();

    // Both do nothing during a gesture. Except for typing, they bring back the selection and the open scene.
    void undo();
    void redo();
    const QUndoStack& history() const { return m_history; }
    bool isInGesture() const { return m_gesture != nullptr; }

signals:
    /// An edit was not made, for the reason in this sentence.
    void refused(const QString& why);
    /// Follows Documents::changed, with the components whose fields may be different now.
    void edited(const std::set<tidepool::authoring::EditedComponent>& components);
    /// Typing was undone or redone. What came back ends at this byte of the file.
    void retyped(const std::filesystem::path& path, std::size_t offset);

private:
    struct Viewpoint {
        std::string scene;
        std::vector<Selectable> selection;
    };

    /// A step that is made, but not in the history yet.
    struct Step {
        QString title;
        authoring::Change change;
        std::set<authoring::EditedComponent> components;
        Viewpoint viewpoint;
        /// The run of typing that it is part of, if any.
        std::optional<int> run;
    };

    class Command;

    Viewpoint viewpoint() const;
    /// Replaces the pending step. Gives why the edits were refused, or nothing.
    std::optional<QString> attempt(const QString& title, const Edits& edits);
    void commit();
    /// Returns whether there was no refusal.
    bool announce(const std::set<authoring::EditedComponent>& components,
                  const std::optional<QString>& refusal = {});

    Documents& m_documents;
    Selection& m_selection;
    OpenScene& m_scene;
    EntityMarks& m_marks;
    QUndoStack m_history;
    std::optional<Step> m_pending;
    const Gesture* m_gesture = nullptr;
    int m_typingRun = 0;
    std::filesystem::path m_typedFile;
    QTimer m_typingPause;
};

} // namespace tidepool
