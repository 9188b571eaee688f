#include "editor/code/assist/completion_list.h"

#include "editor/code/assist/code_tip.h"
#include "editor/code/source_view.h"
#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QScrollBar>

#include <algorithm>
#include <array>

namespace tidepool {
namespace {

constexpr int completionRowHeight = 21;
constexpr int mostCompletionRows = 8;
constexpr int completionWidth = 400;

QIcon iconOfSymbol(assist::SymbolKind kind)
{
    using enum assist::SymbolKind;
    switch (kind) {
    case Variable: return icon("dot", colors().text);
    case Field:
    case Property: return icon("sliders", colors().text);
    case Method:
    case Function: return icon("lightning-fill", colors().call);
    case EnumMember:
    case Constant: return icon("gem", colors().number);
    case Type: return icon("puzzle", colors().typeName);
    case Prefab: return icon("box", colors().typeName);
    case Namespace: return icon("collection");
    case Routine: return icon("diagram-3", colors().call);
    case Attribute: return icon("flag");
    case Keyword: return icon("code-slash", colors().keyword);
    }
    return {};
}

/// Whether the letters come in order, each after the last or at the start of a part: `sepa` for `SetParent`.
bool abbreviates(QStringView typed, QStringView name)
{
    if (typed.isEmpty() || name.isEmpty() || typed.front().toLower() != name.front().toLower())
        return typed.isEmpty();
    for (qsizetype next = 1; next <= name.size(); ++next) {
        if ((next == 1 || (next < name.size() && name[next].isUpper())) &&
            abbreviates(typed.sliced(1), name.sliced(next)))
            return true;
    }
    return false;
}

/// Such as Ctrl+S, which the window takes, so that it never comes as a key press.
bool isCommandChord(const QKeyEvent& key)
{
    const bool isModifierAlone = key.key() >= Qt::Key_Shift && key.key() <= Qt::Key_Alt;
    return !isModifierAlone && key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::MetaModifier);
}

constexpr std::size_t completionRanks = 5;

/// Lower is better. Nothing if the name does not fit.
std::optional<std::size_t> rankOfName(const QString& name, const QString& typed)
{
    if (name.startsWith(typed))
        return name == typed ? 0 : 1;
    if (name.startsWith(typed, Qt::CaseInsensitive))
        return 2;
    if (abbreviates(typed, name))
        return 3;
    return typed.size() >= 3 && name.contains(typed, Qt::CaseInsensitive) ? std::optional<std::size_t>(4)
                                                                          : std::nullopt;
}

} // namespace

CompletionList::CompletionList(SourceView& view, const Advisor& advisor)
    : QFrame(&view), m_view(view), m_advisor(advisor), m_list(new QListWidget), m_detail(new QLabel)
{
    setLook(this, "popup");
    setAttribute(Qt::WA_NoMousePropagation);
    m_list->setAccessibleName("Completions");
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setFont(codeFont(12));
    m_list->setIconSize({12, 12});
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_detail->setTextFormat(Qt::RichText);
    m_detail->setWordWrap(true);
    m_detail->setAlignment(Qt::AlignTop);
    m_detail->setFont(interfaceFont(12));
    m_detail->setContentsMargins(7, 5, 7, 5);
    QBoxLayout* column = makeColumn(this);
    column->addWidget(m_list);
    column->addWidget(m_detail);
    hide();

    view.installEventFilter(this);
    connect(&view, &SourceView::typed, this, &CompletionList::followKey);
    connect(&view, &SourceView::cursorPositionChanged, this, &CompletionList::narrow);
    connect(&view, &SourceView::bufferChanged, this, &CompletionList::dismiss);
    connect(view.verticalScrollBar(), &QScrollBar::valueChanged, this, &CompletionList::dismiss);
    connect(m_list, &QListWidget::currentRowChanged, this, &CompletionList::describeCurrent);
    connect(m_list, &QListWidget::itemClicked, this, &CompletionList::takeCurrent);
}

void CompletionList::request()
{
    dismiss();
    if (m_view.isReadOnly())
        return;
    m_wordBegin = wordAround(m_view.buffer().text(), m_view.position()).begin;
    m_advisor.ask(
        m_job, m_view.buffer(), m_view.position(),
        [](const Advisor::Spot& spot) { return spot.assistant.complete(spot.file, spot.offset).choices; },
        [this](const std::vector<assist::Symbol>& choices) {
            m_choices = choices;
            narrow();
        });
}

bool CompletionList::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::FocusOut ||
        (event->type() == QEvent::ShortcutOverride && isCommandChord(*static_cast<QKeyEvent*>(event))))
        dismiss();
    return event->type() == QEvent::KeyPress && m_wordBegin && handleKey(*static_cast<QKeyEvent*>(event));
}

void CompletionList::followKey(const QString& text)
{
    const bool isDot = text == ".";
    if (!isDot && (m_wordBegin || !isWordCharacter(text.back())))
        return;
    const QString& code = m_view.buffer().text();
    const TextRange word = wordAround(code, m_view.position() - (isDot ? 1 : 0));
    if (word.size() == 0 || !code[word.begin].isDigit())
        request();
}

void CompletionList::narrow()
{
    if (!m_wordBegin)
        return;
    if (m_view.textCursor().hasSelection() ||
        wordAround(m_view.buffer().text(), m_view.position()).begin != m_wordBegin)
        return dismiss();

    const QString typed = typedPart();
    std::array<std::vector<const assist::Symbol*>, completionRanks> ranked;
    for (const assist::Symbol& choice : m_choices) {
        if (const std::optional<std::size_t> rank = rankOfName(toQString(choice.name), typed))
            ranked[*rank].push_back(&choice);
    }
    m_rows.clear();
    m_list->clear();
    for (const std::vector<const assist::Symbol*>& equals : ranked)
        m_rows.insert(m_rows.end(), equals.begin(), equals.end());
    std::map<assist::SymbolKind, QIcon> icons;
    for (const assist::Symbol* choice : m_rows) {
        if (!icons.contains(choice->kind))
            icons[choice->kind] = iconOfSymbol(choice->kind);
        (new QListWidgetItem(icons[choice->kind], toQString(choice->name), m_list))
            ->setSizeHint({0, completionRowHeight});
    }
    m_list->setFixedHeight(std::min(m_list->count(), mostCompletionRows) * completionRowHeight);
    m_list->setCurrentRow(0);
    setVisible(!m_rows.empty());
    raise();
}

void CompletionList::describeCurrent()
{
    const auto row = static_cast<std::size_t>(m_list->currentRow());
    if (row >= m_rows.size() || !m_wordBegin)
        return;
    const assist::Symbol& choice = *m_rows[row];
    m_detail->setText(tipSignature(choice.signature.empty() ? choice.name : choice.signature) +
                      tipParagraph(choice.documentation, colors().mutedText));
    ensurePolished();
    const int tallest = 6 * m_detail->fontMetrics().lineSpacing();
    setFixedSize(completionWidth,
                 m_list->height() + std::min(m_detail->heightForWidth(completionWidth - 2), tallest) + 2);
    placeByLine(*this, m_view, *m_wordBegin, Qt::BottomEdge, 22);
}

bool CompletionList::handleKey(const QKeyEvent& key)
{
    const bool wasShown = isVisible();
    if (key.key() == Qt::Key_Escape || (key.key() == Qt::Key_Backspace && typedPart().size() == 1))
        dismiss();
    if (!wasShown || (key.modifiers() & ~Qt::KeypadModifier))
        return false;

    const int row = m_list->currentRow();
    const int count = m_list->count();
    switch (key.key()) {
    case Qt::Key_Escape: return true;
    case Qt::Key_Up: m_list->setCurrentRow((row + count - 1) % count); return true;
    case Qt::Key_Down: m_list->setCurrentRow((row + 1) % count); return true;
    case Qt::Key_PageUp: m_list->setCurrentRow(std::max(row - mostCompletionRows, 0)); return true;
    case Qt::Key_PageDown: m_list->setCurrentRow(std::min(row + mostCompletionRows, count - 1)); return true;
    case Qt::Key_Tab: takeCurrent(); return true;
    case Qt::Key_Return:
    case Qt::Key_Enter: {
        // After a word that is whole, Enter means a new line.
        const bool isWhole = m_list->currentItem()->text() == typedPart();
        takeCurrent();
        return !isWhole;
    }
    default: return false;
    }
}

void CompletionList::takeCurrent()
{
    const QString name = m_list->currentItem()->text();
    const QString& code = m_view.buffer().text();
    TextRange word = wordAround(code, m_view.position());
    // What follows the cursor is another name, unless the choice ends in it.
    if (!name.endsWith(QStringView(code).first(word.end).sliced(m_view.position())))
        word.end = m_view.position();
    dismiss();
    if (name != QStringView(code).sliced(word.begin, word.size()))
        m_view.buffer().change("Complete " + name, {{word, name}});
    m_view.goTo(word.begin + static_cast<int>(name.size()));
}

void CompletionList::dismiss()
{
    m_job.cancel();
    m_wordBegin.reset();
    m_rows.clear();
    m_choices.clear();
    hide();
}

QString CompletionList::typedPart() const
{
    const int begin = m_wordBegin.value_or(m_view.position());
    return m_view.buffer().text().mid(begin, m_view.position() - begin);
}

} // namespace tidepool
