#pragma once

#include "editor/project/new_game.h"

#include <QList>
#include <QObject>

#include <functional>
#include <memory>

class QAction;
class QWidget;

namespace tidepool {

class ManualWindow;

/// Owns the editor's one window, which shows either the welcome page or an open game.
/// A game with unsaved edits is left only once the user has said what becomes of them.
class Launcher final : public QObject {
public:
    /// What can be done from either window.
    struct Actions {
        QAction* newGame;
        QAction* openFolder;
        QAction* openFile;
        QAction* manual;
        QAction* tutorial;
        QAction* quit;

        QList<QAction*> all() const { return {newGame, openFolder, openFile, manual, tutorial, quit}; }
    };

    Launcher();
    ~Launcher() override;

    const Actions& actions() const { return m_actions; }
    QWidget* window() const { return m_window; }

    void showWelcome();
    /// If `path` holds no game, says so and keeps the window as it is; with none yet, shows the welcome page.
    bool open(const std::filesystem::path& path);
    /// Opens the game that a file of code, a scene or a recording belongs to, and shows the file.
    /// If there is none, it does as `open` does.
    bool openGameOf(const std::filesystem::path& file);
    /// Asks for a folder, fills it from the example or else the template, and opens it.
    void askForNewGame(std::optional<Example> example);

private:
    /// With an empty `shownFile`, it shows the start scene.
    bool open(const std::filesystem::path& path, const std::filesystem::path& shownFile);
    void refuseToOpen(const QString& reason);
    void showManual(const QString& page);
    void askToOpen(bool wantsFolder);
    void leaveGame(const std::function<void()>& then);
    /// `owner` is the window, or what holds it.
    void replaceWindow(QWidget* window, QObject* owner);

    Actions m_actions{};
    QWidget* m_window = nullptr;
    QObject* m_windowOwner = nullptr;
    /// Made when first asked for. It stays open from one game to the next.
    std::unique_ptr<ManualWindow> m_manual;
};

} // namespace tidepool
