#include "editor/hierarchy/hierarchy_panel.h"

#include "core/runtime/search/search.h"
#include "editor/hierarchy/arrangement_bar.h"
#include "editor/hierarchy/hierarchy_edits.h"
#include "editor/hierarchy/hierarchy_view.h"
#include "editor/hierarchy/model/hierarchy_model.h"
#include "editor/hierarchy/row_actions.h"
#include "editor/hierarchy/row_keys.h"
#include "editor/project/play/live_commands.h"
#include "editor/project/scene/selection_edits.h"
#include "editor/project/workspace.h"
#include "editor/theme/icons.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/empty_state.h"
#include "editor/widgets/query_field.h"

#include <QBoxLayout>
#include <QElapsedTimer>
#include <QShortcut>
#include <QToolButton>

namespace tidepool {
namespace {

/// In a larger world, keys that are typed during a search are searched for together.
constexpr std::size_t mostEntitiesSearchedPerKey = 10'000;

} // namespace

HierarchyPanel::HierarchyPanel(Workspace& workspace)
    : m_workspace(workspace),
      m_model(new HierarchyModel(this)),
      m_search(new QueryField("Search")),
      m_arranging(new ArrangementBar(workspace)),
      m_tree(new HierarchyView(*m_model, workspace)),
      m_empty(new EmptyState("search", m_tree)),
      m_folds(*m_tree, *m_model, workspace),
      m_anchor(*m_tree, *m_model),
      m_selection(*m_tree, *m_model, workspace),
      m_poll(workspace.game())
{
    QBoxLayout* top = makeRow(nullptr, {8, 2, 8, 6});
    top->addWidget(m_search);
    QAction* create = workspace.commands().action(SceneCommands::Command::CreateEntity);
    create->setIcon(icon("plus-lg"));
    create->setIconVisibleInMenu(false);
    m_search->addBeside(m_arranging->button());
    m_search->addBeside(makeToolButton(create));
    QBoxLayout* column = makeColumn(this);
    column->addLayout(top);
    column->addWidget(m_arranging);
    column->addWidget(m_tree, 1);

    new QShortcut(QKeySequence::Find, this, m_search, &QueryField::startTyping);
    m_typedKeys.setSingleShot(true);
    connect(&m_typedKeys, &QTimer::timeout, this, &HierarchyPanel::startSearch);
    connect(m_search, &QueryField::queryChanged, this, [this] {
        if (m_workspace.game().report().status.entityCount > mostEntitiesSearchedPerKey)
            m_typedKeys.start(0);
        else
            startSearch();
    });
    connectTree();
    connectArranging();

    connect(&workspace.documents(), &Documents::changed, this, &HierarchyPanel::followText);
    connect(&workspace.scene(), &OpenScene::changed, this, &HierarchyPanel::followState);
    connect(&workspace.game(), &RunningGame::stateChanged, this, &HierarchyPanel::followState);
    connect(&workspace.game(), &RunningGame::updated, this, &HierarchyPanel::followGame);
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, &HierarchyPanel::followGame);
    followState();
}

void HierarchyPanel::connectTree()
{
    SceneCommands& commands = m_workspace.commands();
    commands.addShortcutsTo(m_tree);
    connect(&commands, &SceneCommands::renameRequested, this, &HierarchyPanel::startRenaming);
    connect(m_tree, &HierarchyView::frameRequested, commands.action(SceneCommands::Command::Frame),
            &QAction::trigger);
    new RowActions(*m_tree, *m_model, m_workspace);
    new RowKeys(*m_tree, *m_model, *m_search, m_workspace);

    connect(m_tree, &HierarchyView::deselectRequested, &m_workspace.selection(), &Selection::clear);
    connect(m_tree, &HierarchyView::selectionDropped, this, [this](const DropPlace& place) {
        if (const std::shared_ptr<const Arrangement> arrangement = m_arranging->arrangement())
            relinkSelection(m_workspace, *arrangement, place.target);
        else if (!isStopped())
            reparentLive(m_workspace, place.liveParent);
        else if (place.slot)
            moveSelectionTo(m_workspace, *place.slot);
        else if (place.liveParent)
            m_workspace.tell("Nothing can go under an entity that code spawned, until the game plays.");
    });
    connect(m_tree, &HierarchyView::placeablesDropped, this,
            [this](const std::vector<Placeable>& placeables, const DropPlace& place) {
                m_workspace.placing().placeEach(placeables,
                                                {.slot = place.slot, .liveParent = place.liveParent});
            });
    connect(&m_tree->delegate(), &HierarchyDelegate::named, this,
            [this](const authoring::EntityPath& path, const QString& typed) {
                // The view also ends the typing when the row goes.
                if (isStopped() && !m_selection.isChangingRows())
                    renameInScene(m_workspace, path, typed);
            });
}

void HierarchyPanel::connectArranging()
{
    connect(m_arranging, &ArrangementBar::edgesChanged, this, [this] {
        followEdges();
        followGame();
    });
    connect(m_arranging, &ArrangementBar::switched, this, [this] {
        m_tree->stopRenaming();
        followEdges();
        showWorld();
        m_selection.reveal();
    });
}

void HierarchyPanel::followEdges()
{
    m_model->arrange(m_arranging->arrangement(), std::bind_front(&ArrangementBar::noteOn, m_arranging));
    followText();
    // A note may be all that differs.
    m_tree->viewport()->update();
}

bool HierarchyPanel::isStopped() const
{
    return m_workspace.game().state() == PlayState::Stopped;
}

void HierarchyPanel::followText()
{
    // Arranging reads the whole scene, which a drag cannot wait for. Its end is announced too.
    if (m_model->arrangement() && m_workspace.editing().isInGesture())
        return;
    m_selection.changeRows([this] {
        const SceneRows::Outcome outcome =
            m_model->scene().follow(m_workspace.reader(), m_workspace.scene().root());
        for (const auto& [from, to] : outcome.relocations)
            m_folds.follow(from, to);
        if (outcome.isRearranged)
            tidy();
        return outcome.isRearranged;
    });
}

void HierarchyPanel::followGame()
{
    const GameReport& report = m_workspace.game().report();
    m_search->setProgram(report.program);
    const bool isPlaying = m_workspace.game().state() == PlayState::Playing;
    const bool isShown = report.entities == m_shownEntities &&
                         report.singletons.size() == m_shownSingletons && m_areMatchesShown &&
                         m_arranging->arrangement() == m_shownArrangement;
    if (isShown || (isPlaying && (m_rest.isActive() || !isVisible())))
        return;
    QElapsedTimer work;
    work.start();
    m_anchor.drop();
    if (isStopped() && m_model->scene().search().readsPreview())
        searchText();
    showWorld();
    m_anchor.haul();
    // The view spends about as long again when it lays the rows out.
    m_rest.start(2 * GamePoll::restPerWork * static_cast<int>(work.elapsed()));
}

void HierarchyPanel::followState()
{
    m_tree->stopRenaming();
    const bool hasStarted = std::exchange(m_wasStopped, isStopped()) && !isStopped();
    if (!isStopped() && !hasStarted)
        return followGame();
    if (isStopped() && (isSearching() || !m_model->scene().search().isEmpty()))
        searchText();
    else
        followText();
    showWorld();
    if (hasStarted)
        m_selection.reveal();
}

void HierarchyPanel::showWorld()
{
    const GameReport& report = m_workspace.game().report();
    m_shownEntities = report.entities;
    m_shownSingletons = report.singletons.size();
    m_shownArrangement = m_arranging->arrangement();
    m_areMatchesShown = true;

    const OpenScene& scene = m_workspace.scene();
    const std::optional<authoring::EntityPath> root = isStopped() ? scene.root() : std::nullopt;
    const std::optional<EntityRef> previewed = root ? scene.entityOf(*root) : std::nullopt;
    Outline outline = m_outliner.outline(
        report, {wordsOf(m_words), m_matches ? &*m_matches : nullptr, previewed, m_shownArrangement.get()});
    outline.isPreview = isStopped();
    // Until the preview has caught up, its entities are another scene's.
    if (root && !previewed && root->prefab == scene.name()) {
        outline.groups[static_cast<std::size_t>(OutlineGroup::Match)].clear();
        outline.groups[static_cast<std::size_t>(OutlineGroup::Local)].clear();
    }
    m_selection.changeRows([&] {
        m_model->show(outline);
        tidy();
        return true;
    });
}

void HierarchyPanel::startSearch()
{
    const std::string query = m_search->query().toStdString();
    if (Search::isPlainWords(query)) {
        m_poll.stop();
        m_words = m_search->query().simplified();
        m_matches.reset();
        return showSearch();
    }
    m_isQueryNew = true;
    m_poll.start([query](const Game& game, const auto&) { return QueryMatches::in(game, query); },
                 [this](QueryMatches matches) { takeMatches(std::move(matches)); });
}

void HierarchyPanel::takeMatches(QueryMatches matches)
{
    m_areMatchesShown = m_areMatchesShown && m_matches == matches;
    m_matches = std::move(matches);
    m_words.clear();
    if (std::exchange(m_isQueryNew, false))
        showSearch();
    else
        followGame();
}

void HierarchyPanel::searchText()
{
    const auto idOf = [this](const authoring::EntityPath& path) {
        const std::optional<EntityRef> entity = m_workspace.scene().entityOf(path);
        return entity ? idText(entity->entity) : QString();
    };
    const auto isFound = [this](const authoring::EntityPath& path) {
        const std::optional<EntityRef> entity = m_workspace.scene().entityOf(path);
        return entity && m_matches && m_matches->contains(*entity);
    };
    m_model->scene().setSearch(m_matches ? SceneSearch(isFound) : SceneSearch(m_words, idOf));
    followText();
}

void HierarchyPanel::showSearch()
{
    m_folds.startSearch();
    // The scene's text is out of sight while the game plays, and is searched when that stops.
    if (isStopped())
        searchText();
    showWorld();
    if (!isSearching())
        m_selection.reveal();
}

void HierarchyPanel::tidy()
{
    m_folds.apply(isSearching());

    bool isEmpty = true;
    for (int top = 0; top < m_model->rowCount(); ++top) {
        const QModelIndex index = m_model->index(top, 0);
        const bool isWorthShowing = m_model->hasChildren(index) || (m_model->pathAt(index) && !isSearching());
        const bool isShown = isWorthShowing && (isStopped() || index != m_model->sceneIndex());
        if (m_tree->isRowHidden(top, {}) == isShown)
            m_tree->setRowHidden(top, {}, !isShown);
        isEmpty = isEmpty && !isShown;
    }
    m_empty->setText(isEmpty && isSearching() ? "Nothing matches." : "");
}

void HierarchyPanel::startRenaming(const authoring::EntityPath& path)
{
    if (!m_model->indexOf(path).isValid()) {
        m_search->clear();
        startSearch();
    }
    // The dock may be closed, or behind another.
    if (QWidget* dock = parentWidget(); dock && visibleRegion().isEmpty()) {
        dock->show();
        dock->raise();
    }
    const QModelIndex index = m_model->indexOf(path);
    m_tree->selectionModel()->setCurrentIndex(index, QItemSelectionModel::NoUpdate);
    m_tree->scrollTo(index);
    m_tree->setFocus();
    m_tree->edit(index);
}

} // namespace tidepool
