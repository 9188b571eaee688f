#include "editor/project/editing.h"

#include "core/authoring/refusal.h"
#include "editor/project/documents.h"
#include "editor/project/scene/open_scene.h"
#include "editor/widgets/controls.h"

namespace tidepool {

/// Undoing and redoing are the same: it holds the change that leads to the other state.
class Editing::Command final : public QUndoCommand {
public:
    Command(Editing& editing, Step step)
        : QUndoCommand(step.title),
          m_editing(editing),
          m_step(std::move(step)),
          m_goneMarks(editing.m_marks.exchangeGone(editing.m_documents.draft()))
    {}

    void undo() override { flip(); }
    void redo() override
    {
        // A step is already made when the stack is given it.
        if (!std::exchange(m_isNew, false))
            flip();
    }

private:
    void flip()
    {
        const Viewpoint other = std::exchange(m_step.viewpoint, m_editing.viewpoint());
        m_step.change = inverseOf(m_step.change);
        m_editing.m_documents.m_draft.apply(m_step.change);
        m_goneMarks = m_editing.m_marks.exchangeGone(m_editing.m_documents.draft(), std::move(m_goneMarks));
        m_editing.m_documents.followDeclarations();
        m_editing.announce(m_step.components);
        m_editing.m_scene.open(other.scene);
        m_editing.m_selection.set(other.selection);
    }

    Editing& m_editing;
    Step m_step;
    EntityMarks::Carriers m_goneMarks;
    bool m_isNew = true;
};

Editing::Gesture::Gesture(Editing& editing, QString title) : m_editing(editing), m_title(std::move(title))
{
    editing.commit();
    editing.m_gesture = this;
}

Editing::Gesture::~Gesture()
{
    if (m_editing.m_gesture != this)
        return;
    m_editing.m_gesture = nullptr;
    const bool wasUsed = m_editing.m_pending.has_value();
    m_editing.commit();
    if (wasUsed) {
        m_editing.m_documents.followDeclarations();
        m_editing.announce({});
    }
}

bool Editing::Gesture::update(const Edits& edits)
{
    if (std::exchange(m_editing.m_gesture, this) != this)
        m_editing.commit();
    const std::optional<QString> refusal = m_editing.attempt(m_title, edits);
    // A copy, since a listener may begin another edit.
    return m_editing.announce(std::set(m_editing.m_pending->components), refusal);
}

Editing::Editing(Documents& documents, Selection& selection, OpenScene& scene, EntityMarks& marks)
    : m_documents(documents), m_selection(selection), m_scene(scene), m_marks(marks)
{
    connect(&documents, &Documents::reloaded, this, [this](const authoring::Change& change) {
        commit();
        const QString title = "Reload " + pathText(change.front().path.filename());
        m_history.push(new Command(*this, {.title = title, .change = change, .viewpoint = viewpoint()}));
    });
}

Editing::~Editing()
{
    // The stack announces its own clearing, when those who listen are half gone.
    m_history.blockSignals(true);
}

bool Editing::perform(const QString& title, const Edits& edits)
{
    commit();
    const std::optional<QString> refusal = attempt(title, edits);
    const std::set components = m_pending->components;
    commit();
    m_documents.followDeclarations();
    return announce(components, refusal);
}

void Editing::undo()
{
    if (!m_gesture)
        m_history.undo();
}

void Editing::redo()
{
    if (!m_gesture)
        m_history.redo();
}

Editing::Viewpoint Editing::viewpoint() const
{
    return {m_scene.name(), m_selection.items()};
}

std::optional<QString> Editing::attempt(const QString& title, const Edits& edits)
{
    if (!m_pending)
        m_pending = {.title = title, .viewpoint = viewpoint()};
    Step& step = *m_pending;
    m_documents.m_draft.apply(inverseOf(std::exchange(step.change, {})));

    try {
        authoring::Transaction transaction(m_documents.m_draft);
        for (const Edit& edit : edits) {
            if (&edit != &edits.front())
                m_documents.followDeclarations();
            authoring::SceneWriter writer(m_documents.reader(), transaction);
            edit(writer);
            writer.flush();
            step.components.insert(writer.edited().begin(), writer.edited().end());
        }
        step.change = transaction.commit();
    } catch (const authoring::Refusal& why) {
        return toQString(why.what());
    }
    m_documents.noteEdited(step.change);
    return std::nullopt;
}

void Editing::commit()
{
    std::optional<Step> step = std::exchange(m_pending, std::nullopt);
    if (step && !step->change.empty())
        m_history.push(new Command(*this, std::move(*step)));
}

bool Editing::announce(const std::set<authoring::EditedComponent>& components,
                       const std::optional<QString>& refusal)
{
    m_documents.announce();
    emit edited(components);
    if (refusal)
        emit refused(*refusal);
    return !refusal;
}

} // namespace tidepool
