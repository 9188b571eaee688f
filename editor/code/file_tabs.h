#pragma once

#include "editor/code/text/code_buffer.h"

#include <QTabBar>

#include <map>
#include <memory>

namespace tidepool {

class SourceView;
class Workspace;

/// The open files. It hands what is typed to the game's history, and shows what changes elsewhere.
///
/// Closing a tab loses nothing, since unsaved edits belong to the game.
class FileTabs final : public QTabBar {
    Q_OBJECT

public:
    FileTabs(Workspace& workspace, SourceView& view);

    /// A file of the game opens with its newest text. Any other opens as it is given, read-only.
    void open(const SourceFile& file);
    /// By the name that messages give it. Returns false if there is none.
    bool open(const std::string& name);
    void closeTab(int index);
    void cycle(int steps);
    /// Opens those of last time, or else the game's first code.
    void restore();

    /// Brings the file on show up to date. While the panel is hidden, that waits: laying out a large
    /// scene's text takes far longer than an edit of it.
    void followText();
    /// The same for its problems and the paused line.
    void showMarks();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    std::string nameAt(int index) const { return tabData(index).toByteArray().toStdString(); }
    CodeBuffer& addBuffer(const SourceFile& file);
    void addTabFor(const std::string& name);
    std::optional<SourceFile> latestFile(const std::string& name) const;
    void showCurrent();
    void closeStaleTabs();
    void decorate();
    void remember() const;

    Workspace& m_workspace;
    SourceView& m_view;
    /// By name. A tab has none until it is first shown.
    std::map<std::string, std::unique_ptr<CodeBuffer>> m_buffers;
};

/// A file of the game by its path in the game's folder, and any other by its name.
QString nameInGame(const std::string& name, const std::filesystem::path& folder);
} // namespace tidepool
