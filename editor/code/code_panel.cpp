#include "editor/code/code_panel.h"

#include "editor/code/file_prompts.h"
#include "editor/code/file_tabs.h"
#include "editor/code/find/find_bar.h"
#include "editor/code/find/game_search.h"
#include "editor/code/link_finder.h"
#include "editor/code/source_view.h"
#include "editor/code/text_commands.h"
#include "editor/project/workspace.h"
#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/empty_state.h"

#include <QAction>
#include <QBoxLayout>
#include <QDesktopServices>
#include <QToolButton>
#include <QUrl>

namespace tidepool {

CodePanel::CodePanel(Workspace& workspace)
    : m_workspace(workspace),
      m_view(new SourceView),
      m_tabs(new FileTabs(workspace, *m_view)),
      m_keys(new ClaimedKeys(this)),
      m_empty(new EmptyState("code-slash", m_view)),
      m_history(*m_tabs, *m_view)
{
    setLook(this, "panel");
    setFocusProxy(m_view);
    m_keys->claimIn(*this);
    m_keys->claimIn(*m_view);
    m_view->installEventFilter(this);
    m_view->viewport()->installEventFilter(this);
    new TextCommands(workspace, *m_view);
    auto* everywhere = new GameSearch(workspace);
    auto* find = new FindBar(*m_view, *everywhere, *m_keys);
    addKeys();

    QBoxLayout* column = makeColumn(this);
    column->addLayout(makeTopBar());
    column->addWidget(find);
    column->addWidget(m_view, 1);
    column->addWidget(everywhere);

    connect(m_view, &SourceView::bufferChanged, this, &CodePanel::showState);
    connect(m_view, &SourceView::cursorPositionChanged, this, &CodePanel::showState);
    connect(m_tabs, &QTabBar::tabBarClicked, m_view, qOverload<>(&QWidget::setFocus));
    connect(everywhere, &GameSearch::chosen, this, [this](const std::string& file, TextRange range) {
        m_history.noteDeparture();
        if (m_tabs->open(file))
            m_view->select(range);
    });
    connect(&workspace.documents(), &Documents::changed, find, &FindBar::refreshEverywhere);
    connect(&workspace.editing(), &Editing::retyped, this, &CodePanel::showRetyped);
    connect(&workspace, &Workspace::pausedLineChanged, this, [this] {
        // Keys that were meant for the game must not land in its code.
        if (m_workspace.pausedLine().link.isSomewhere() && m_view->hasFocus())
            m_tabs->setFocus();
    });
    showState();
}

CodePanel::~CodePanel()
{
    // The view loses the focus as it goes, and its buffers go with the tabs.
    m_view->removeEventFilter(this);
    m_view->disconnect(this);
    delete m_view;
}

QBoxLayout* CodePanel::makeTopBar()
{
    const OpenFileNamed open = [this](const std::string& name) { openFile(name); };
    QBoxLayout* bar = makeRow(nullptr, {4, 4, 6, 0}, 2);
    const auto addTool = [&](QAction* action) {
        QToolButton* button = makeToolButton(action);
        bar->addWidget(button);
        return button;
    };
    m_back = m_keys->add(
        "Go back", {QKeySequence("Alt+Left")},
        [this] {
            m_history.goBack();
            showState();
        },
        icon("arrow-left"));
    m_forward = m_keys->add(
        "Go forward", {QKeySequence("Alt+Right")},
        [this] {
            m_history.goForward();
            showState();
        },
        icon("arrow-right"));
    addTool(m_back);
    addTool(m_forward);
    bar->addWidget(m_tabs, 1, Qt::AlignBottom);

    m_place = addTool(m_keys->add("Go to line", {QKeySequence("Ctrl+G")}, [this] {
        askForLine(*m_place, m_view->blockCount(), [this](int line, int column) {
            m_history.noteDeparture();
            m_view->goToLine(line, column);
            m_view->setFocus();
        });
    }));
    m_place->setToolButtonStyle(Qt::ToolButtonTextOnly);
    m_place->setFont(interfaceFont(12));
    addTool(m_keys->findChild<QAction*>("Find"));
    addTool(m_keys->add(
        "Open a file", {QKeySequence("Ctrl+T")}, [this, open] { askForFile(m_workspace, *m_tabs, open); },
        icon("files")));
    addTool(m_keys->add(
        "New file", {QKeySequence("Ctrl+N")}, [this, open] { askForNewFile(m_workspace, *this, open); },
        icon("file-earmark-plus")));
    m_openOutside = m_keys->add(
        "Open in your text editor", {},
        [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(pathText(m_view->buffer().path()))); },
        icon("box-arrow-up-right"));
    addTool(m_openOutside);
    m_enlarge =
        makeAction(icon("arrows-fullscreen"), "Enlarge the Code", {QKeySequence("Ctrl+Shift+F2")}, this);
    m_enlarge->setCheckable(true);
    addTool(m_enlarge);
    return bar;
}

void CodePanel::addKeys()
{
    m_keys->add("Close the file", {QKeySequence("Ctrl+W")},
                [this] { m_tabs->closeTab(m_tabs->currentIndex()); });
    m_keys->add("Next file", {QKeySequence("Ctrl+Tab"), QKeySequence("Ctrl+PgDown")},
                [this] { m_tabs->cycle(1); });
    m_keys->add("Previous file", {QKeySequence("Ctrl+Shift+Backtab"), QKeySequence("Ctrl+PgUp")},
                [this] { m_tabs->cycle(-1); });
    m_keys->add("Larger text", {QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")},
                [this] { m_view->zoomBy(1); });
    m_keys->add("Smaller text", {QKeySequence("Ctrl+-")}, [this] { m_view->zoomBy(-1); });
    m_keys->add("Usual text size", {QKeySequence("Ctrl+0")}, [this] { m_view->zoomBy(0); });
}

void CodePanel::showEvent(QShowEvent*)
{
    if (!std::exchange(m_areTabsRestored, true))
        m_tabs->restore();
    m_tabs->followText();
    m_tabs->showMarks();
}

bool CodePanel::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::FocusOut)
        m_workspace.editing().finishTyping();
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick)
        return false;
    const Qt::MouseButton button = static_cast<QMouseEvent*>(event)->button();
    if (button != Qt::BackButton && button != Qt::ForwardButton)
        return false;
    (button == Qt::BackButton ? m_back : m_forward)->trigger();
    return true;
}

void CodePanel::reveal(const SourceLink& link)
{
    m_history.noteDeparture();
    m_tabs->open((*link.sources)[link.range.file]);
    if (const std::optional<TextRange> range = LinkFinder(m_view->buffer()).find(link))
        m_view->goTo(range->begin);
    m_view->setFocus();
    showState();
}

void CodePanel::openFile(const std::string& name)
{
    m_history.noteDeparture();
    m_tabs->open(name);
    m_view->setFocus();
}

void CodePanel::showRetyped(const std::filesystem::path& path, std::size_t offset)
{
    if (isVisible()) {
        m_tabs->open(path.string());
        return m_view->goTo(TextWalker(m_view->buffer().bytes()).positionOf(offset));
    }
    auto sources = std::make_shared<Sources>();
    const FileId file =
        sources->add(path.string(), *m_workspace.documents().latestText(path), SourceOrigin::Game, path);
    const auto at = static_cast<std::uint32_t>(offset);
    m_workspace.reveal({sources, {file, at, at}});
}

void CodePanel::showState()
{
    const QString place =
        QString("Ln %1, Col %2").arg(m_view->currentLine()).arg(m_view->textCursor().positionInBlock() + 1);
    m_place->defaultAction()->setIconText(!m_view->hasFile()     ? " "
                                          : m_view->isReadOnly() ? "Read-only  ·  " + place
                                                                 : place);
    m_back->setEnabled(m_history.canGoBack());
    m_forward->setEnabled(m_history.canGoForward());
    m_openOutside->setEnabled(!m_view->buffer().path().empty());
    m_empty->setText(m_view->hasFile() ? "" : "Press Ctrl+T to open a file, or Ctrl+N to make one.");
}

} // namespace tidepool
