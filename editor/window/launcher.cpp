#include "editor/window/launcher.h"

#include "core/base/file_names.h"
#include "editor/project/enclosing_game.h"
#include "editor/project/settings/recent_games.h"
#include "editor/project/workspace.h"
#include "editor/theme/icons.h"
#include "editor/welcome/manual_window.h"
#include "editor/welcome/new_game_dialog.h"
#include "editor/welcome/welcome_window.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/keyboard_manners.h"
#include "editor/window/main_window.h"

#include <QAction>
#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>

namespace tidepool {
namespace {

/// Keeps the workspace alive for longer than every panel of its window.
struct OpenGame final : QObject {
    OpenGame(const std::filesystem::path& path, Launcher& launcher)
        : workspace(path), window(workspace, launcher)
    {}

    Workspace workspace;
    MainWindow window;
};

} // namespace

Launcher::Launcher()
{
    new KeyboardManners(this);
    m_actions = {
        .newGame = makeAction(icon("plus-lg"), "&New Game...", {QKeySequence::New}, this),
        .openFolder = makeAction(icon("folder2-open"), "&Open Folder...", {QKeySequence("Ctrl+O")}, this),
        .openFile =
            makeAction(icon("file-earmark-code"), "Open &File...", {QKeySequence("Ctrl+Shift+O")}, this),
        .manual = makeAction(icon("book"), "&Manual", {QKeySequence::HelpContents}, this),
        .tutorial = makeAction(icon("lightbulb"), "Your &First Scene", {}, this),
        .quit = makeAction({}, "&Quit", {QKeySequence("Ctrl+Q")}, this),
    };
    connect(m_actions.newGame, &QAction::triggered, this, [this] { askForNewGame(std::nullopt); });
    connect(m_actions.openFolder, &QAction::triggered, this, [this] { askToOpen(true); });
    connect(m_actions.openFile, &QAction::triggered, this, [this] { askToOpen(false); });
    connect(m_actions.manual, &QAction::triggered, this, [this] { showManual("README.md"); });
    connect(m_actions.tutorial, &QAction::triggered, this, [this] { showManual("first-scene.md"); });
    // Closing all windows would close the floating docks first, and they would be remembered as closed.
    connect(m_actions.quit, &QAction::triggered, this, [this] { m_window->close(); });
}

Launcher::~Launcher()
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    delete m_windowOwner;
}

void Launcher::showWelcome()
{
    leaveGame([this] {
        auto* welcome = new WelcomeWindow(*this);
        if (m_window)
            welcome->move(m_window->geometry().center() - welcome->rect().center());
        replaceWindow(welcome, welcome);
    });
}

bool Launcher::open(const std::filesystem::path& path)
{
    return open(path, {});
}

bool Launcher::openGameOf(const std::filesystem::path& file)
{
    if (const std::optional<std::filesystem::path> game = findEnclosingGame(file))
        return open(*game, absolutePathOf(file));
    refuseToOpen(QString(isRecording(file) ? "'%1' is not in a game's folder, and a recording holds no code. "
                                             "Open its game, then choose File > Open Recording."
                                           : "'%1' is not in a game's folder.")
                     .arg(pathText(file)));
    return false;
}

void Launcher::refuseToOpen(const QString& reason)
{
    if (!m_window)
        showWelcome();
    auto* box = new QMessageBox(QMessageBox::NoIcon, "Cannot Open", reason, QMessageBox::Ok, m_window);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

bool Launcher::open(const std::filesystem::path& path, const std::filesystem::path& shownFile)
{
    QString absolute;
    try {
        findGameFiles(path);
        absolute = pathText(absolutePathOf(path));
        // Qt could neither watch such a folder nor remember it.
        if (toPath(absolute) != absolutePathOf(path))
            throw GameError(fmt::format("the editor cannot open '{}': a name in that path is not UTF-8. "
                                        "Rename it, or open a link to it.",
                                        absolute.toStdString()));
    } catch (const GameError& error) {
        refuseToOpen(toQString(error.what()));
        return false;
    }
    leaveGame([this, absolute, shownFile] {
        rememberGame(absolute);
        // The new window takes its layout from the settings, so the old one must have put it there.
        if (const auto* old = qobject_cast<MainWindow*>(m_window))
            old->saveLayout();
        auto* game = new OpenGame(toPath(absolute), *this);
        if (!shownFile.empty())
            connect(
                &game->workspace.project(), &Project::compiled, game,
                [game, shownFile] { game->window.showFile(shownFile); }, Qt::SingleShotConnection);
        replaceWindow(&game->window, game);
    });
    return true;
}

void Launcher::askForNewGame(std::optional<Example> example)
{
    auto* dialog = new NewGameDialog(std::move(example), m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { open(toPath(dialog->folder())); });
    dialog->open();
}

void Launcher::showManual(const QString& page)
{
    if (!m_manual)
        m_manual = std::make_unique<ManualWindow>(manualFolderNear(QCoreApplication::applicationDirPath()));
    m_manual->showPage(page);
}

void Launcher::askToOpen(bool wantsFolder)
{
    const QStringList recent = recentGames();
    auto* dialog = new QFileDialog(m_window, wantsFolder ? "Open a Game's Folder" : "Open a Game of One File",
                                   recent.isEmpty() ? QDir::homePath() : QFileInfo(recent.first()).path());
    dialog->setFileMode(wantsFolder ? QFileDialog::Directory : QFileDialog::ExistingFile);
    if (!wantsFolder)
        dialog->setNameFilter("Tide code (*.tide)");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { open(toPath(dialog->selectedFiles().value(0))); });
    dialog->open();
}

void Launcher::leaveGame(const std::function<void()>& then)
{
    if (auto* game = qobject_cast<MainWindow*>(m_window))
        game->askToLeave(then);
    else
        then();
}

void Launcher::replaceWindow(QWidget* window, QObject* owner)
{
    // Shown before the old one closes, since closing the last window ends the program.
    window->show();
    if (m_window) {
        m_window->close();
        m_windowOwner->deleteLater();
    }
    m_window = window;
    m_windowOwner = owner;
}

} // namespace tidepool
