#include "editor/code/text/code_buffer.h"

#include "editor/widgets/highlighter.h"

#include <QPlainTextDocumentLayout>
#include <QRegularExpression>
#include <QScopedValueRollback>

namespace tidepool {
namespace {

/// Colouring a larger scene would take seconds.
constexpr int mostLinesHighlighted = 30'000;
/// A key types a pair of brackets at most, and erases one level of indentation.
constexpr int mostTypedByKey = 2;
constexpr int mostErasedByKey = 4;

} // namespace

CodeBuffer::CodeBuffer(const SourceFile& file, bool isEditable)
    : m_name(file.name()),
      m_path(file.path()),
      m_isEditable(isEditable),
      m_bytes(file.text()),
      m_text(shownText(m_bytes))
{
    m_document.setDocumentLayout(new QPlainTextDocumentLayout(&m_document));
    m_document.setUndoRedoEnabled(false);
    m_document.setPlainText(m_text);
    if (m_document.blockCount() <= mostLinesHighlighted)
        (new Highlighter(&m_document))->rehighlight();
    m_viewpoint.cursor = QTextCursor(&m_document);
    connect(&m_document, &QTextDocument::contentsChange, this,
            [this](int position, int, int added) { takeFromDocument(position, added); });
}

QString CodeBuffer::indentUnit() const
{
    static const QRegularExpression firstIndented(R"(\{\n+(\t| {2,4})[^ \n])");
    const QString found = firstIndented.match(m_text).captured(1);
    return found.isEmpty() ? "    " : found;
}

void CodeBuffer::change(const QString& title, const std::vector<TextEdit>& edits)
{
    if (!m_isEditable || edits.empty())
        return;
    m_stroke = Stroke::Other;
    applyToBytes(edits);
    emit edited(title, false);
    applyToDocument(edits);
    showBytes();
}

void CodeBuffer::follow(const std::string& bytes)
{
    m_bytes = bytes;
    m_stroke = Stroke::Other;
    showBytes();
}

void CodeBuffer::takeFromDocument(int position, int added)
{
    if (m_isApplying)
        return;
    // Qt reports a range that holds the change. It may be wider, and reach past the end.
    const int size = m_document.characterCount() - 1;
    position = std::min(position, size);
    added = std::min(added, size - position);
    const int removed = static_cast<int>(m_text.size()) - (size - added);
    QTextCursor cursor(&m_document);
    cursor.setPosition(position);
    cursor.setPosition(position + added, QTextCursor::KeepAnchor);
    TextEdit edit = differenceOf(QStringView(m_text).sliced(position, removed),
                                 cursor.selectedText().replace(QChar::ParagraphSeparator, '\n'));
    if (edit.range.size() == 0 && edit.text.isEmpty())
        return;
    edit.range = {position + edit.range.begin, position + edit.range.end};

    applyToBytes({&edit, 1});
    m_text.replace(edit.range.begin, edit.range.size(), edit.text);
    announceStroke(edit);
    emit textChanged();
    // Bytes that now touch may read as one, as "\r" and "\n" do.
    if (TextWalker(m_bytes).positionOf(m_bytes.size()) != size)
        QMetaObject::invokeMethod(this, &CodeBuffer::showBytes, Qt::QueuedConnection);
}

void CodeBuffer::announceStroke(const TextEdit& edit)
{
    const bool startsLine = edit.text.contains('\n') && edit.text.trimmed().isEmpty();
    Stroke stroke = Stroke::Other;
    if (edit.text.isEmpty() && edit.range.size() <= mostErasedByKey)
        stroke = Stroke::Erasing;
    else if (!edit.text.isEmpty() && (edit.text.size() <= mostTypedByKey || edit.text.trimmed().isEmpty()))
        stroke = Stroke::Typing;

    const bool touchesRun = edit.range.end >= m_run.begin && edit.range.begin <= m_run.end;
    const bool continues =
        std::exchange(m_stroke, stroke) == stroke && stroke != Stroke::Other && touchesRun && !startsLine;
    if (!continues)
        m_run = edit.range;
    m_run = {std::min(m_run.begin, edit.range.begin),
             std::max(m_run.end, edit.range.end) + static_cast<int>(edit.text.size()) - edit.range.size()};
    emit edited(edit.text.isEmpty()        ? "Erase Text"
                : stroke == Stroke::Typing ? "Typing"
                                           : "Insert Text",
                continues);
}

void CodeBuffer::applyToBytes(std::span<const TextEdit> edits)
{
    m_bytes = splicesOf(m_bytes, edits).appliedTo(m_bytes);
}

void CodeBuffer::applyToDocument(std::span<const TextEdit> edits)
{
    {
        const QScopedValueRollback applying(m_isApplying, true);
        QTextCursor cursor(&m_document);
        cursor.beginEditBlock();
        for (auto edit = edits.rbegin(); edit != edits.rend(); ++edit) {
            cursor.setPosition(edit->range.begin);
            cursor.setPosition(edit->range.end, QTextCursor::KeepAnchor);
            cursor.insertText(edit->text);
        }
        m_text = m_document.toRawText().replace(QChar::ParagraphSeparator, '\n');
        cursor.endEditBlock();
    }
    emit textChanged();
}

void CodeBuffer::showBytes()
{
    if (const QString text = shownText(m_bytes); text != m_text) {
        const TextEdit edit = differenceOf(m_text, text);
        applyToDocument({&edit, 1});
    }
}

} // namespace tidepool
