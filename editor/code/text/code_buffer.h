#pragma once

#include "core/base/source.h"
#include "editor/code/text/shown_text.h"

#include <QTextCursor>
#include <QTextDocument>

namespace tidepool {

/// An open file: its bytes, and the document that shows them, kept in step both ways.
///
/// It has no history of its own. It announces each edit, for the game's history to take.
class CodeBuffer final : public QObject {
    Q_OBJECT

public:
    /// Where the user was, while another file is on show.
    struct Viewpoint {
        QTextCursor cursor;
        QPoint scroll;
    };

    CodeBuffer(const SourceFile& file, bool isEditable);

    const std::string& name() const { return m_name; }
    /// Empty for a file that is built in.
    const std::filesystem::path& path() const { return m_path; }
    bool isEditable() const { return m_isEditable; }
    const std::string& bytes() const { return m_bytes; }
    const QString& text() const { return m_text; }
    QTextDocument* document() { return &m_document; }
    Viewpoint& viewpoint() { return m_viewpoint; }

    /// One level, as the file has it so far: a tab, or spaces.
    QString indentUnit() const;

    /// Makes edits, which are in order, as one step.
    void change(const QString& title, const std::vector<TextEdit>& edits);
    /// Shows bytes that changed elsewhere, which is no edit.
    void follow(const std::string& bytes);

signals:
    /// If it `continues`, it belongs to one step with the edit before.
    void edited(const QString& title, bool continues);
    /// By an edit, or by following.
    void textChanged();

private:
    enum class Stroke : std::uint8_t { Other, Typing, Erasing };

    void takeFromDocument(int position, int added);
    void announceStroke(const TextEdit& edit);
    void applyToBytes(std::span<const TextEdit> edits);
    void applyToDocument(std::span<const TextEdit> edits);
    void showBytes();

    std::string m_name;
    std::filesystem::path m_path;
    bool m_isEditable;
    std::string m_bytes;
    QString m_text;
    QTextDocument m_document;
    Viewpoint m_viewpoint;
    bool m_isApplying = false;

    Stroke m_stroke = Stroke::Other;
    /// What the latest run of such strokes has left behind.
    TextRange m_run;
};

} // namespace tidepool
