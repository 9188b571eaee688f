#include "editor/code/assist/quick_fixes.h"

#include "core/authoring/code/code_file.h"
#include "core/authoring/refusal.h"
#include "editor/code/source_view.h"
#include "editor/project/workspace.h"
#include "editor/theme/icons.h"
#include "editor/widgets/menus.h"
#include "editor/widgets/wording.h"

#include <QMenu>

#include <algorithm>

namespace tidepool {

QuickFixes::QuickFixes(Workspace& workspace, SourceView& view, const Advisor& advisor)
    : QObject(&view), m_workspace(workspace), m_view(view), m_advisor(advisor)
{
    connect(&view, &SourceView::markClicked, this, &QuickFixes::offer);
    connect(&view, &SourceView::cursorPositionChanged, this, [this] {
        m_offering.cancel();
        if (m_view.currentLine() != m_markedLine) {
            m_view.marks().setFixable(false);
            markLine();
        }
    });
    // Queued, so that the view has marked its problems.
    connect(&view, &SourceView::bufferChanged, this, &QuickFixes::markLine, Qt::QueuedConnection);
    connect(&workspace, &Workspace::findingsChanged, this, &QuickFixes::markLine, Qt::QueuedConnection);
}

void QuickFixes::offer()
{
    m_advisor.ask(m_offering, m_view.buffer(), m_view.position(), &fixesOnLine,
                  [this](const Found& found) { showMenu(found); });
}

QuickFixes::Found QuickFixes::fixesOnLine(const Advisor::Spot& spot)
{
    const Compilation& compilation = spot.assistant.compilation();
    const SourceFile& file = (*compilation.sources)[spot.file];
    Found found{compilation.sources};
    for (const Diagnostic& diagnostic : compilation.diagnostics) {
        const SourceRange range = diagnostic.range;
        if (range.file != spot.file || file.locate(range.begin).line != file.locate(spot.offset).line)
            continue;
        const bool isAtCursor = range.begin <= spot.offset && spot.offset <= range.end;
        found.fixes.insert(isAtCursor ? found.fixes.begin() : found.fixes.end(), diagnostic.fixes.begin(),
                           diagnostic.fixes.end());
    }
    return found;
}

void QuickFixes::markLine()
{
    m_markedLine = m_view.currentLine();
    m_marking.cancel();
    if (!m_view.isVisible() || m_view.isReadOnly() || !m_view.marks().problemOn(m_view.textCursor().block()))
        return m_view.marks().setFixable(false);
    m_advisor.ask(m_marking, m_view.buffer(), m_view.position(), &fixesOnLine,
                  [this](const Found& found) { m_view.marks().setFixable(!found.fixes.empty()); });
}

void QuickFixes::showMenu(const Found& found)
{
    if (found.fixes.empty())
        return m_workspace.tell("There is no quick fix for this line.");
    QMenu* menu = makePopupMenu(&m_view);
    for (const Diagnostic::Fix& fix : found.fixes)
        menu->addAction(icon("lightbulb", colors().warning), escapeMnemonics(toQString(fix.title)), this,
                        [this, sources = found.sources, fix] { apply(*sources, fix); });
    menu->popup(m_view.mapToGlobal(m_view.rectAt(m_view.position()).bottomLeft() + QPoint(0, 3)));
    menu->setActiveAction(menu->actions().front());
}

void QuickFixes::apply(const Sources& sources, const Diagnostic::Fix& fix)
{
    std::vector<Diagnostic::Replacement> replacements = fix.replacements;
    std::ranges::stable_sort(replacements, {}, &Diagnostic::Replacement::range);
    std::map<FileId, std::vector<TextEdit>> edits;
    for (const auto& [range, text] : replacements) {
        TextWalker walker(sources[range.file].text());
        edits[range.file].push_back(
            {{walker.positionOf(range.begin), walker.positionOf(range.end)}, shownText(text)});
    }
    m_workspace.editing().perform(toQString(fix.title), [&](authoring::SceneWriter& writer) {
        for (const auto& [file, ofFile] : edits) {
            const authoring::Document* document = authoring::documentOf(writer.draft(), sources[file]);
            if (!document)
                throw authoring::Refusal("The fix belongs in {}, which is read-only.", sources[file].name());
            if (document->text != sources[file].text())
                throw authoring::Refusal("{} has changed since the fix was found.",
                                         document->path.filename().string());
            writer.transaction().splice(document->path, splicesOf(document->text, ofFile));
        }
    });
}

} // namespace tidepool
