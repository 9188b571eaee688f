#include "editor/project/editing.h"

#include "core/authoring/refusal.h"
#include "editor/project/documents.h"
#include "editor/project/scene/open_scene.h"
#include "editor/widgets/wording.h"

#include <cassert>

namespace tidepool {
namespace {

/// Longer than the gap between two keys, so that half a word is not reported as a mistake.
constexpr std::chrono::milliseconds typingPause{350};

} // namespace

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

    int id() const override { return m_step.run.value_or(-1); }
    bool mergeWith(const QUndoCommand* other) override
    {
        const auto& next = static_cast<const Command&>(*other);
        authoring::FileEdit& edit = m_step.change.front();
        const std::string& after = m_editing.m_documents.draft().find(edit.path)->text;
        const std::string between = next.m_step.change.front().splices.inverse().appliedTo(after);
        edit.splices = authoring::Splices::between(edit.splices.inverse().appliedTo(between), after);
        for (std::size_t mark = 0; mark < m_goneMarks.size(); ++mark)
            m_goneMarks[mark].insert(next.m_goneMarks[mark].begin(), next.m_goneMarks[mark].end());
        setObsolete(edit.splices.isEmpty());
        return true;
    }

private:
    void flip()
    {
        ++m_editing.m_typingRun;
        const Viewpoint other = std::exchange(m_step.viewpoint, m_editing.viewpoint());
        m_step.change = inverseOf(m_step.change);
        m_editing.m_documents.m_draft.apply(m_step.change);
        m_goneMarks = m_editing.m_marks.exchangeGone(m_editing.m_documents.draft(), std::move(m_goneMarks));
        m_editing.m_documents.followDeclarations();
        m_editing.announce(m_step.components);
        if (m_step.run) {
            const authoring::FileEdit& edit = m_step.change.front();
            const authoring::Splice& splice = edit.splices.all().front();
            emit m_editing.retyped(edit.path, splice.at + splice.inserted.size());
            return;
        }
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
    editing.finishTyping();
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
    m_editing.finishTyping();
    if (std::exchange(m_editing.m_gesture, this) != this)
        m_editing.commit();
    const std::optional<QString> refusal = m_editing.attempt(m_title, edits);
    // A copy, since a listener may begin another edit.
    return m_editing.announce(std::set(m_editing.m_pending->components), refusal);
}

Editing::Editing(Documents& documents, Selection& selection, OpenScene& scene, EntityMarks& marks)
    : m_documents(documents), m_selection(selection), m_scene(scene), m_marks(marks)
{
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(typingPause);
    connect(&m_typingPause, &QTimer::timeout, this, &Editing::finishTyping);
    connect(&documents, &Documents::aboutToMeetDisk, this, [this] {
        finishTyping();
        // Undo can then stop at what was saved.
        ++m_typingRun;
    });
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
    finishTyping();
    commit();
    const std::optional<QString> refusal = attempt(title, edits);
    const std::set components = m_pending->components;
    commit();
    m_documents.followDeclarations();
    return announce(components, refusal);
}

void Editing::type(const std::filesystem::path& path, std::string text, const QString& title, bool continues)
{
    assert(m_documents.draft().find(path));
    if (std::exchange(m_typedFile, path) != path || !continues)
        ++m_typingRun;
    m_documents.noteTyped({path, std::move(text), title, m_typingRun});
    m_typingPause.start();
}

void Editing::finishTyping()
{
    if (!m_documents.isBeingTyped())
        return;
    m_typingPause.stop();
    commit();
    for (const Documents::Typed& typed : std::exchange(m_documents.m_typed, {})) {
        const std::string& before = m_documents.draft().find(typed.path)->text;
        const authoring::FileEdit edit{typed.path, authoring::Splices::between(before, typed.text)};
        if (edit.splices.isEmpty())
            continue;
        m_documents.m_draft.apply(edit);
        m_history.push(new Command(*this, {.title = typed.title, .change = {edit}, .run = typed.run}));
    }
    m_documents.followDeclarations();
    announce({});
}

void Editing::undo()
{
    finishTyping();
    if (!m_gesture)
        m_history.undo();
}

void Editing::redo()
{
    finishTyping();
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
