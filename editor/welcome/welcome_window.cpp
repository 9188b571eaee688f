#include "editor/welcome/welcome_window.h"

#include "editor/project/settings/recent_games.h"
#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/welcome/game_card.h"
#include "editor/widgets/controls.h"
#include "editor/window/launcher.h"

#include <QAction>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QFileInfo>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QToolButton>

namespace tidepool {
namespace {

QPushButton* makeWelcomeButton(QAction* action)
{
    auto* button = new QPushButton(action->iconText());
    button->setObjectName(action->objectName());
    button->setToolTip(action->toolTip());
    button->setMinimumHeight(36);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace

WelcomeWindow::WelcomeWindow(Launcher& launcher) : m_launcher(launcher)
{
    setWindowTitle("Tidepool");
    resize(QSize(1040, 680).boundedTo(screen()->availableSize() - QSize(0, 32)));
    addActions(launcher.actions().all());

    auto* games = new QWidget;
    setLook(games, "backdrop");
    QBoxLayout* column = makeColumn(games, {36, 36, 36, 24}, 8);
    // Whoever has been here before is most likely after their own game.
    addRecentGames(*column);
    addExamples(*column);
    column->addStretch();

    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidget(games);

    QBoxLayout* row = makeRow(this, {}, 0);
    row->addWidget(makeSidebar());
    row->addWidget(scroll, 1);
    findChild<QPushButton*>(launcher.actions().newGame->objectName())->setFocus();
}

QWidget* WelcomeWindow::makeSidebar()
{
    QLabel* tagline = makeLabel("Play a Tide game, look inside it, and see why its systems wait.", "muted");
    tagline->setWordWrap(true);
    QPushButton* newGame = makeWelcomeButton(m_launcher.actions().newGame);
    setLook(newGame, "primary");

    auto* sidebar = new QWidget;
    setLook(sidebar, "panel");
    sidebar->setFixedWidth(300);
    QBoxLayout* column = makeColumn(sidebar, {36, 36, 36, 24}, 8);
    column->addWidget(new IconLabel(applicationIcon(), 64));
    column->addWidget(makeLabel("Tidepool", "brand"));
    column->addWidget(tagline);
    column->addSpacing(22);
    column->addWidget(newGame);
    column->addWidget(makeWelcomeButton(m_launcher.actions().openFolder));
    column->addWidget(makeWelcomeButton(m_launcher.actions().openFile));
    column->addSpacing(14);
    for (QAction* page : {m_launcher.actions().tutorial, m_launcher.actions().manual})
        column->addWidget(makeToolButton(page, Qt::ToolButtonTextBesideIcon));
    column->addStretch();
    column->addWidget(makeLabel("Version " + QCoreApplication::applicationVersion(), "faint"));
    return sidebar;
}

void WelcomeWindow::addExamples(QBoxLayout& column)
{
    column.addWidget(makeLabel("Examples", "subject"));
    for (const Example& example : bundledExamples()) {
        auto* card = new GameCard(icon("controller", colors().accent), toQString(example.name),
                                  toQString(example.summary), Qt::ElideNone);
        card->setPicture(QImage(":/example_pictures/" + toQString(example.name) + ".png"));
        connect(card, &GameCard::clicked, this, [this, example] { m_launcher.askForNewGame(example); });
        column.addWidget(card);
    }
}

void WelcomeWindow::addRecentGames(QBoxLayout& column)
{
    const QStringList paths = recentGames();
    if (paths.isEmpty())
        return;
    column.addWidget(makeLabel("Recent games", "subject"));
    for (const QString& path : paths) {
        const QFileInfo file(path);
        auto* card = new GameCard(icon(file.isDir() ? "folder2-open" : "file-earmark-code"), file.fileName(),
                                  shortPath(path), Qt::ElideMiddle);
        connect(card, &GameCard::clicked, this, [this, path] { m_launcher.open(toPath(path)); });
        card->setContextMenuPolicy(Qt::ActionsContextMenu);
        card->addAction("Remove from This List", card, [card, path] {
            forgetGame(path);
            card->deleteLater();
        });
        column.addWidget(card);
    }
    column.addSpacing(20);
}

} // namespace tidepool
