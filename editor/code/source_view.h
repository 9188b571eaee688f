#pragma once

#include "editor/project/source_link.h"

#include <QPlainTextEdit>

#include <functional>
#include <map>

namespace tidepool {

/// One source file, highlighted, with line numbers and with its problems written beside their lines.
class SourceView final : public QPlainTextEdit {
    Q_OBJECT

public:
    SourceView();

    /// A newer text of the same file keeps the scroll position.
    void showFile(std::shared_ptr<const Sources> sources, FileId file);
    /// Takes those that are about the text on show.
    void showFindings(const std::vector<Finding>& findings);
    void goTo(std::uint32_t offset);

    /// Null before the first.
    const SourceFile* file() const { return m_sources ? &(*m_sources)[m_file] : nullptr; }
    int currentLine() const { return textCursor().blockNumber() + 1; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    int positionOf(std::uint32_t offset) const;
    void markLines();
    void placeGutter();
    void paintGutter();
    void forEachVisibleLine(const std::function<void(const QTextBlock&, const QRect&)>& visit) const;

    std::shared_ptr<const Sources> m_sources;
    FileId m_file = FileId::None;
    /// The gravest of each line, by line number.
    std::map<int, Diagnostic> m_problems;
    QWidget* m_gutter;
};

} // namespace tidepool
