#include "editor/welcome/manual_window.h"

#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/welcome/manual_page.h"
#include "editor/widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QDir>
#include <QLineEdit>
#include <QScreen>
#include <QShortcut>
#include <QToolButton>

namespace tidepool {
namespace {

QLineEdit* makePageSearch(ManualPage& page)
{
    QLineEdit* search = makeSearchField("Find on this page");
    search->setMaximumWidth(240);
    const auto findNext = [search, &page] {
        if (page.find(search->text()))
            return;
        page.moveCursor(QTextCursor::Start);
        page.find(search->text());
    };
    QObject::connect(search, &QLineEdit::returnPressed, &page, findNext);
    QObject::connect(search, &QLineEdit::textEdited, &page, [findNext, &page] {
        page.moveCursor(QTextCursor::Start);
        findNext();
    });
    return search;
}

} // namespace

QString manualFolderNear(const QString& programFolder)
{
    const QDir program(programFolder);
    const bool isInCheckout = program.exists("../docs/first-scene.md");
    return QDir::cleanPath(program.filePath(isInCheckout ? "../docs" : "../share/doc/tidepool/manual"));
}

ManualWindow::ManualWindow(QString folder) : m_folder(std::move(folder)), m_page(new ManualPage)
{
    setWindowTitle("Manual");
    setAttribute(Qt::WA_QuitOnClose, false);
    setLook(this, "panel");
    resize(QSize(820, 860).boundedTo(screen()->availableSize() - QSize(0, 64)));

    QAction* back = makeAction(icon("arrow-left"), "Back", {QKeySequence::Back}, this);
    QAction* forward = makeAction(icon("arrow-right"), "Forward", {QKeySequence::Forward}, this);
    QAction* contents = makeAction(icon("house"), "Contents", {}, this);
    back->setEnabled(false);
    forward->setEnabled(false);
    QLineEdit* search = makePageSearch(*m_page);

    QBoxLayout* bar = makeRow(nullptr, {8, 5, 8, 5});
    bar->addWidget(makeToolButton(back));
    bar->addWidget(makeToolButton(forward));
    bar->addWidget(makeToolButton(contents, Qt::ToolButtonTextBesideIcon));
    bar->addStretch();
    bar->addWidget(search, 1);
    QBoxLayout* column = makeColumn(this);
    column->addLayout(bar);
    column->addWidget(m_page);

    connect(back, &QAction::triggered, m_page, &QTextBrowser::backward);
    connect(forward, &QAction::triggered, m_page, &QTextBrowser::forward);
    connect(contents, &QAction::triggered, this, [this] { showPage("README.md"); });
    connect(m_page, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    connect(m_page, &QTextBrowser::forwardAvailable, forward, &QAction::setEnabled);
    new QShortcut(QKeySequence::Find, this, [search] {
        search->setFocus();
        search->selectAll();
    });
    new QShortcut(QKeySequence::Close, this, [this] { close(); });
}

void ManualWindow::showPage(const QString& page)
{
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
    m_page->setSource(QUrl::fromLocalFile(QDir(m_folder).filePath(page)));
    m_page->setFocus();
}

} // namespace tidepool
