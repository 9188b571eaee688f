#include "editor/code/text_commands.h"

#include "editor/code/assist/call_tips.h"
#include "editor/code/assist/completion_list.h"
#include "editor/code/assist/definitions.h"
#include "editor/code/assist/hover_tips.h"
#include "editor/code/assist/quick_fixes.h"
#include "editor/code/source_view.h"
#include "editor/code/text/brackets.h"
#include "editor/code/text/line_commands.h"
#include "editor/project/workspace.h"
#include "editor/widgets/menus.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

#include <set>

namespace tidepool {

TextCommands::TextCommands(Workspace& workspace, SourceView& view)
    : QObject(&view), m_workspace(workspace), m_view(view), m_advisor(workspace.documents())
{
    // The command palette finds actions among the descendants of a panel.
    m_keys.setParent(this);
    m_keys.claimIn(view);
    addAssistance();
    addClipboard();
    addLineCommands();
    m_keys.add("Undo", {QKeySequence("Ctrl+Z")}, [this] { travelHistory(true); });
    m_keys.add("Redo", {QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")},
               [this] { travelHistory(false); });
    m_keys.add("Go to Bracket", {QKeySequence("Ctrl+M")}, [this] { goToBracket(); });
    m_keys.add("Next Problem", {Qt::Key_F4}, [this] { goToProblem(1); });
    m_keys.add("Previous Problem", {QKeySequence("Shift+F4")}, [this] { goToProblem(-1); });

    view.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&view, &QWidget::customContextMenuRequested, this, &TextCommands::showMenu);
    connect(&view, &SourceView::bufferChanged, this, [this] {
        for (QAction* action : m_editors)
            action->setEnabled(!m_view.isReadOnly());
    });
}

void TextCommands::addAssistance()
{
    // Those made later see a key first, so Esc closes the list before the call tip.
    auto* calls = new CallTips(m_view, m_advisor);
    auto* completions = new CompletionList(m_view, m_advisor);
    auto* hover = new HoverTips(m_view, m_advisor);
    auto* definitions = new Definitions(m_workspace, m_view, m_advisor);
    auto* fixes = new QuickFixes(m_workspace, m_view, m_advisor);

    QAction* fix = m_keys.add("Quick Fix", {QKeySequence("Ctrl+."), QKeySequence("Alt+Return")},
                              [=] { fixes->offer(); });
    QAction* complete = m_keys.add("Complete", {QKeySequence("Ctrl+Space")}, [=] { completions->request(); });
    m_editors << fix << complete;
    m_offered.push_back({
        m_keys.add("Go to Definition", {Qt::Key_F12}, [=] { definitions->visit(); }),
        m_keys.add("Explain", {QKeySequence("Ctrl+I")}, [this, hover] { hover->explain(m_view.position()); }),
        m_keys.add("Show Parameters", {QKeySequence("Ctrl+Shift+Space")}, [=] { calls->request(); }),
        complete,
        fix,
    });
}

void TextCommands::addClipboard()
{
    QAction* cut = m_keys.add("Cut", {QKeySequence("Ctrl+X")}, [this] { copy(true); });
    QAction* paste = m_keys.add("Paste", {QKeySequence("Ctrl+V")}, [this] { m_view.paste(); });
    m_editors << cut << paste;
    m_offered.push_back({cut, m_keys.add("Copy", {QKeySequence("Ctrl+C")}, [this] { copy(false); }), paste,
                         m_keys.add("Select All", {QKeySequence("Ctrl+A")}, [this] { m_view.selectAll(); })});
}

void TextCommands::addLineCommands()
{
    const auto add = [this](const QString& text, const char* keys,
                            void (*command)(CodeBuffer&, QTextCursor&)) {
        return m_keys.add(text, {QKeySequence(keys)}, [this, command] {
            QTextCursor cursor = m_view.textCursor();
            command(m_view.buffer(), cursor);
            m_view.setTextCursor(cursor);
        });
    };
    m_offered.push_back({
        add("Toggle Comment", "Ctrl+/", toggleComment),
        add("Indent", "Ctrl+]", indentLines),
        add("Outdent", "Ctrl+[", outdentLines),
        add("Duplicate Lines", "Ctrl+D", duplicateLines),
        add("Delete Lines", "Ctrl+Shift+K", deleteLines),
        add("Move Lines Up", "Alt+Up", moveLinesUp),
        add("Move Lines Down", "Alt+Down", moveLinesDown),
    });
    m_editors << m_offered.back();
}

void TextCommands::travelHistory(bool isBack)
{
    Editing& editing = m_workspace.editing();
    editing.finishTyping();
    const QString title = isBack ? editing.history().undoText() : editing.history().redoText();
    const CodeBuffer* shown = &m_view.buffer();
    const std::string before = m_view.buffer().bytes();
    isBack ? editing.undo() : editing.redo();
    // The history is the whole game's, so the step may have been of a scene.
    if (!title.isEmpty() && shown == &m_view.buffer() && shown->bytes() == before)
        m_workspace.tell((isBack ? "Undid " : "Redid ") + title + ", in another file.");
}

void TextCommands::copy(bool cuts)
{
    if (QTextCursor cursor = m_view.textCursor(); !cursor.hasSelection()) {
        QGuiApplication::clipboard()->setText(cursor.block().text() + '\n');
        if (cuts)
            deleteLines(m_view.buffer(), cursor);
    } else {
        // Qt's own copy would turn a no-break space into a plain one.
        const TextRange selected = m_view.selection();
        QGuiApplication::clipboard()->setText(m_view.buffer().text().sliced(selected.begin, selected.size()));
        if (cuts)
            m_view.buffer().change("Cut", {{selected, {}}});
    }
}

void TextCommands::goToBracket()
{
    const std::optional<int> bracket = bracketBeside(m_view.buffer(), m_view.position());
    if (const std::optional<int> partner = bracket ? partnerOf(m_view.buffer(), *bracket) : std::nullopt)
        m_view.goTo(*partner);
}

void TextCommands::goToProblem(int direction)
{
    std::set<int> places;
    for (const LineMarks::Problem& problem : m_view.marks().problems())
        places.insert(problem.where.selectionStart());
    if (places.empty())
        return;
    if (direction > 0) {
        const auto next = places.upper_bound(m_view.position());
        m_view.goTo(next == places.end() ? *places.begin() : *next);
    } else {
        const auto next = places.lower_bound(m_view.position());
        m_view.goTo(*std::prev(next == places.begin() ? places.end() : next));
    }
}

void TextCommands::showMenu(QPoint point)
{
    if (!m_view.hasFile())
        return;
    const int pointed = m_view.cursorForPosition(point).position();
    if (pointed < m_view.selection().begin || pointed > m_view.selection().end)
        m_view.goTo(pointed);
    QMenu* menu = makePopupMenu(&m_view);
    for (const QList<QAction*>& group : m_offered) {
        menu->addActions(group);
        menu->addSeparator();
    }
    menu->popup(m_view.viewport()->mapToGlobal(point));
}

} // namespace tidepool
