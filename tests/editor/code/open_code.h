#pragma once

#include "editor/code/file_tabs.h"
#include "editor/code/source_view.h"
#include "tests/editor/window/edited_game.h"

namespace tidepool {

/// The editor with its Code tab on show, and the focus in the text.
class OpenCode : public EditedGame {
public:
    explicit OpenCode(const QString& code);

    SourceView* view() const { return find<SourceView>(); }
    FileTabs* tabs() const { return find<FileTabs>(); }
    QString shown() const { return view()->toPlainText(); }
    QString line() const { return view()->textCursor().block().text(); }
    QString currentTab() const { return tabs()->tabText(tabs()->currentIndex()); }

    /// Saves, puts other bytes on disk, and waits until the file is on show with them.
    void startFrom(const QByteArray& bytes, const QString& file = "game.tide") const;
    /// Of the first `text`, in the viewport.
    QPoint pointOf(const QString& text) const;
    void clickBefore(const QString& text, Qt::KeyboardModifiers modifiers = {}) const;
    /// Such as "Ctrl+End, Return". Shortcuts see them first. No timer fires and nothing is drawn between
    /// them.
    void keys(const char* sequence) const;
    /// A line end is the Enter key.
    void type(const QString& text) const;
};

} // namespace tidepool
