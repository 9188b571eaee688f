#pragma once

#include "editor/code/line_marks.h"
#include "editor/code/text/code_buffer.h"

#include <QPlainTextEdit>

namespace tidepool {

/// Shows and edits one buffer at a time, with its line numbers and marks.
class SourceView final : public QPlainTextEdit {
    Q_OBJECT

public:
    SourceView();
    ~SourceView() override;

    /// An empty one that cannot be edited, while no file is open.
    CodeBuffer& buffer() const { return *m_buffer; }
    bool hasFile() const { return m_buffer != &m_blank; }
    /// Each buffer keeps its own cursor and scroll position. Null shows none.
    void setBuffer(CodeBuffer* buffer);
    /// Takes bytes that changed elsewhere. The cursor and the top line stay with their text.
    void follow(const std::string& bytes);

    LineMarks& marks() { return m_marks; }

    int position() const { return textCursor().position(); }
    TextRange selection() const { return {textCursor().selectionStart(), textCursor().selectionEnd()}; }
    int currentLine() const { return textCursor().blockNumber() + 1; }
    /// Brings it to the middle if it is out of sight.
    void select(TextRange range);
    void goTo(int position) { select({position, position}); }
    /// Both count from 1, and stop at the last.
    void goToLine(int line, int column = 1);

    /// Of a cursor there, in this widget's coordinates.
    QRect rectAt(int position) const;
    /// The position of the character under a point of the viewport, if there is one.
    std::optional<int> characterAt(QPoint point) const;

    /// 0 goes back to the usual size.
    void zoomBy(int steps);

signals:
    void bufferChanged();
    /// Of the buffer on show.
    void bufferTextChanged();
    /// A key has put this text in.
    void typed(const QString& text);
    void markClicked();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;
    void wheelEvent(QWheelEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QPoint scrollPosition() const;
    void scrollTo(QPoint position);
    void applyFont();
    void placeGutter();
    void pressGutter(const QMouseEvent& press);
    std::vector<VisibleLine> visibleLines() const;

    CodeBuffer m_blank;
    CodeBuffer* m_buffer = &m_blank;
    LineMarks m_marks;
    QWidget* m_gutter;
    int m_fontSize;
    int m_wheelAngle = 0;
};

} // namespace tidepool
