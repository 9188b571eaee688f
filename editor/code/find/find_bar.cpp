#include "editor/code/find/find_bar.h"

#include "editor/code/claimed_keys.h"
#include "editor/code/find/game_search.h"
#include "editor/code/source_view.h"
#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QToolButton>

#include <algorithm>

namespace tidepool {
namespace {

QLineEdit* makeFindField(const QString& name)
{
    auto* field = new QLineEdit;
    field->setObjectName(name + " field");
    field->setPlaceholderText(name);
    field->setAccessibleName(name);
    field->setMinimumWidth(70);
    return field;
}

} // namespace

FindBar::FindBar(SourceView& view, GameSearch& everywhere, ClaimedKeys& keys)
    : m_view(view),
      m_everywhere(everywhere),
      m_wanted(makeFindField("Find")),
      m_replacement(makeFindField("Replace")),
      m_replacing(new QWidget),
      m_count(new ElidedLabel({}, "faint"))
{
    keys.add("Find", {QKeySequence("Ctrl+F")}, [this] { open(false, false); }, icon("search"));
    keys.add("Replace", {QKeySequence("Ctrl+H")}, [this] { open(true, false); });
    keys.add("Find in All Files", {QKeySequence("Ctrl+Shift+F")}, [this] { open(false, true); });
    keys.add("Replace in All Files", {QKeySequence("Ctrl+Shift+H")}, [this] { open(true, true); });
    keys.add("Close the search", {Qt::Key_Escape}, [this] { dismiss(); }, icon("x"));
    keys.claimIn(*m_wanted);
    keys.claimIn(*m_replacement);
    layOut(keys);
    hide();
    everywhere.hide();

    connect(m_wanted, &QLineEdit::textChanged, this, &FindBar::followQuestion);
    connect(&view, &SourceView::bufferChanged, this, &FindBar::refreshHere);
    connect(&view, &SourceView::bufferTextChanged, this, &FindBar::refreshHere);
    connect(&view, &SourceView::selectionChanged, this, &FindBar::showCountHere);
    connect(&everywhere, &GameSearch::finished, this, [this](const QString& summary) {
        if (m_allFiles->isChecked())
            showCount(summary);
    });
}

void FindBar::layOut(ClaimedKeys& keys)
{
    const auto addOption = [&](const QString& text, const char* key, const QString& sign) {
        QAction* option = keys.add(text, {QKeySequence(key)}, [this] { followQuestion(); });
        option->setCheckable(true);
        option->setIconText(sign);
        return option;
    };
    m_matchCase = addOption("Match case", "Alt+C", "Aa");
    m_wholeWords = addOption("Whole words", "Alt+W", "Word");
    m_regularExpression = addOption("Regular expression", "Alt+R", ".*");
    m_allFiles = addOption("In all files", "Alt+L", "All files");
    m_showReplace = makeAction({}, "Show Replace", {}, this);
    m_showReplace->setIconText("Replace…");
    m_showReplace->setCheckable(true);
    connect(m_showReplace, &QAction::toggled, m_replacing, &QWidget::setVisible);
    m_replacing->hide();
    m_count->setObjectName("matchCount");
    m_count->setContentsMargins(6, 0, 0, 0);
    m_count->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    QBoxLayout* finding = makeRow(nullptr, {}, 2);
    finding->addWidget(m_wanted, 3);
    for (QAction* option : {m_matchCase, m_wholeWords, m_regularExpression, m_allFiles})
        finding->addWidget(makeToolButton(option, Qt::ToolButtonTextOnly));
    finding->addWidget(m_count, 2);
    finding->addWidget(makeToolButton(
        keys.add("Previous match", {QKeySequence("Shift+F3")}, [this] { step(-1); }, icon("arrow-up"))));
    finding->addWidget(
        makeToolButton(keys.add("Next match", {Qt::Key_F3}, [this] { step(1); }, icon("arrow-down"))));
    finding->addWidget(makeToolButton(m_showReplace, Qt::ToolButtonTextOnly));
    finding->addWidget(makeToolButton(keys.findChild<QAction*>("Close the search")));

    QAction* one = makeAction({}, "Replace One", {}, this);
    one->setToolTip("Replace this match (Enter)");
    QAction* all = makeAction({}, "Replace All", {}, this);
    all->setToolTip("Replace all matches (Ctrl+Enter)");
    connect(one, &QAction::triggered, this, &FindBar::replaceOne);
    connect(all, &QAction::triggered, this, &FindBar::replaceAll);
    QBoxLayout* replacing = makeRow(m_replacing, {}, 2);
    replacing->addWidget(m_replacement, 1);
    replacing->addWidget(makeToolButton(one, Qt::ToolButtonTextOnly));
    replacing->addWidget(makeToolButton(all, Qt::ToolButtonTextOnly));
    replacing->addStretch();

    QBoxLayout* column = makeColumn(this, {8, 5, 6, 5}, 4);
    column->addLayout(finding);
    column->addWidget(m_replacing);
}

bool FindBar::focusNextPrevChild(bool isForward)
{
    // The buttons between the two fields have keys of their own.
    const auto [from, to] =
        isForward ? std::pair(m_wanted, m_replacement) : std::pair(m_replacement, m_wanted);
    if (!from->hasFocus() || !to->isVisible())
        return QWidget::focusNextPrevChild(isForward);
    to->setFocus(isForward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

void FindBar::resizeEvent(QResizeEvent*)
{
    m_replacement->setMaximumWidth(std::max(m_wanted->width(), m_replacement->minimumWidth()));
}

void FindBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        event->ignore();
    else if (!m_replacement->hasFocus())
        step(event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    else if (event->modifiers().testFlag(Qt::ControlModifier))
        replaceAll();
    else
        replaceOne();
}

void FindBar::open(bool replaces, bool isEverywhere)
{
    const QString selected = m_view.textCursor().selectedText();
    const bool isMatch = std::ranges::count(m_matches, m_view.selection()) > 0;
    m_showReplace->setChecked(replaces);
    m_allFiles->setChecked(isEverywhere);
    if (!selected.isEmpty() && !isMatch && !selected.contains(QChar::ParagraphSeparator))
        m_wanted->setText(m_regularExpression->isChecked() ? QRegularExpression::escape(selected) : selected);
    show();
    refreshHere();
    refreshEverywhere();
    m_wanted->setFocus();
    m_wanted->selectAll();
}

void FindBar::dismiss()
{
    m_view.setFocus();
    hide();
    refreshHere();
    refreshEverywhere();
}

TextSearch FindBar::search() const
{
    return {m_wanted->text(),
            {m_matchCase->isChecked(), m_wholeWords->isChecked(), m_regularExpression->isChecked()}};
}

void FindBar::followQuestion()
{
    refreshHere();
    refreshEverywhere();
    if (!m_allFiles->isChecked())
        selectFrom(m_view.selection().begin);
}

void FindBar::refreshEverywhere()
{
    m_everywhere.setVisible(!isHidden() && m_allFiles->isChecked());
    if (!m_everywhere.isHidden())
        m_everywhere.start(search());
}

void FindBar::refreshHere()
{
    m_matches = isHidden() ? std::vector<TextRange>() : search().matchesIn(m_view.buffer().text());
    m_view.marks().setMatches(m_matches);
    showCountHere();
}

void FindBar::showCount(const QString& count)
{
    const QString error = search().error();
    const bool isFruitless = count.isEmpty() && !m_wanted->text().isEmpty();
    m_count->setText(!error.isEmpty() ? error : isFruitless ? "No matches" : count);
    m_count->setToolTip(error);
    setLook(m_count, isFruitless ? "error" : "muted");
}

void FindBar::showCountHere()
{
    if (isHidden() || m_allFiles->isChecked())
        return;
    const auto current = std::ranges::find(m_matches, m_view.selection());
    if (current != m_matches.end())
        showCount(QString("%1 of %2").arg(current - m_matches.begin() + 1).arg(m_matches.size()));
    else
        showCount(m_matches.empty() ? QString() : counted(std::ssize(m_matches), "match", "matches"));
}

void FindBar::step(int direction)
{
    if (isHidden()) {
        m_allFiles->setChecked(false);
        show();
        refreshHere();
    }
    if (m_allFiles->isChecked())
        return m_everywhere.step(direction);
    if (m_matches.empty())
        return;
    const TextRange selected = m_view.selection();
    if (direction > 0)
        return selectFrom(selected.begin + (std::ranges::count(m_matches, selected) > 0 ? 1 : 0));
    const auto next = std::ranges::lower_bound(m_matches, selected.begin, {}, &TextRange::begin);
    m_view.select(next == m_matches.begin() ? m_matches.back() : *std::prev(next));
}

void FindBar::selectFrom(int position)
{
    if (m_matches.empty())
        return;
    const auto next = std::ranges::lower_bound(m_matches, position, {}, &TextRange::begin);
    m_view.select(next == m_matches.end() ? m_matches.front() : *next);
}

void FindBar::replaceOne()
{
    const std::vector<TextEdit> edits =
        search().replacementsIn(m_view.buffer().text(), m_replacement->text());
    const auto edit = std::ranges::find(edits, m_view.selection(), &TextEdit::range);
    if (edit == edits.end())
        return step(1);
    m_view.buffer().change("Replace", {*edit});
    selectFrom(edit->range.begin +
               std::max(static_cast<int>(edit->text.size()), edit->range.size() == 0 ? 1 : 0));
}

void FindBar::replaceAll()
{
    if (m_allFiles->isChecked())
        return m_everywhere.replaceAll(search(), m_replacement->text());
    const std::vector<TextEdit> edits =
        search().replacementsIn(m_view.buffer().text(), m_replacement->text());
    m_view.buffer().change("Replace All", edits);
    if (!edits.empty())
        showCount(m_view.isReadOnly() ? "This file is read-only" : QString("Replaced %1").arg(edits.size()));
}

} // namespace tidepool
