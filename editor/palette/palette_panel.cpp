#include "editor/palette/palette_panel.h"

#include "core/authoring/scenes/naming.h"
#include "core/runtime/draw/draw_list.h"
#include "editor/declarations/declaration_dialogs.h"
#include "editor/palette/catalog.h"
#include "editor/palette/palette_model.h"
#include "editor/palette/palette_view.h"
#include "editor/palette/scene_actions.h"
#include "editor/project/workspace.h"
#include "editor/theme/icons.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/empty_state.h"
#include "editor/widgets/focus_offers.h"
#include "editor/widgets/menus.h"
#include "editor/widgets/name_dialog.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QShortcut>
#include <QToolButton>

#include <algorithm>

namespace tidepool {
namespace {

/// Pictures wait for a pause in the edits.
constexpr std::chrono::milliseconds drawingPause{250};

/// The middle of what the viewport shows.
glm::vec2 middleOfView(Workspace& workspace)
{
    const std::shared_ptr<const DrawList>& picture = workspace.game().report().picture;
    return picture ? picture->camera.center : glm::vec2(0);
}

} // namespace

PalettePanel::PalettePanel(Workspace& workspace)
    : m_workspace(workspace),
      m_images(workspace),
      m_thumbnails(workspace),
      m_model(new PaletteModel(m_thumbnails, this)),
      m_search(makeSearchField("Search the palette")),
      m_view(new PaletteView(*m_model)),
      m_empty(new EmptyState("search", m_view))
{
    setAcceptDrops(true);
    m_search->setObjectName("paletteSearch");
    QAction* add = makeAction(icon("plus-lg"), "New Scene or Image", {}, this);
    QToolButton* addButton = makeToolButton(add);
    QBoxLayout* top = makeRow(nullptr, {8, 2, 6, 2});
    top->addWidget(m_search);
    top->addWidget(addButton);
    QBoxLayout* column = makeColumn(this);
    column->addLayout(top);
    column->addWidget(m_view);
    addShortcuts();
    makeAddingActions();

    connect(add, &QAction::triggered, this, [this, addButton] { showMenu({}, cornerUnder(*addButton)); });
    connect(m_search, &QLineEdit::textChanged, this, &PalettePanel::followSearch);
    connect(m_search, &QLineEdit::returnPressed, this,
            [this] { actOn(m_view->currentIndex(), &PalettePanel::activate); });
    connect(m_view, &QListView::clicked, this,
            [this](const QModelIndex& index) { actOn(index, &PalettePanel::toggleHeld); });
    connect(m_view, &QListView::doubleClicked, this,
            [this](const QModelIndex& index) { actOn(index, &PalettePanel::activate); });
    offerWhileFocused(*m_view, [this](QMenu& menu) {
        if (const PaletteItem* item = m_model->itemAt(m_view->currentIndex()))
            addItemActions(menu, *item);
    });
    connect(m_view, &QWidget::customContextMenuRequested, this,
            [this](QPoint at) { showMenu(m_view->indexAt(at), m_view->viewport()->mapToGlobal(at)); });
    connect(&workspace.placing(), &Placing::heldChanged, this, [this] {
        if (!m_workspace.placing().held())
            m_view->setHeld({});
    });

    m_refreshing.setSingleShot(true);
    connect(&m_refreshing, &QTimer::timeout, this, &PalettePanel::refresh);
    const auto refreshSoon = [this] { m_refreshing.start(); };
    connect(&workspace.project(), &Project::settled, this, refreshSoon);
    connect(&workspace.project(), &Project::listingChanged, this, refreshSoon);
    connect(&workspace.scene(), &OpenScene::changed, this, refreshSoon);

    m_drawingPause.setSingleShot(true);
    m_drawingPause.setInterval(drawingPause);
    const auto draw = [this] {
        if (isVisible() && !m_workspace.project().isCompiling() && !m_refreshing.isActive() &&
            !m_workspace.editing().isInGesture())
            m_thumbnails.update(m_model->items());
    };
    connect(&m_drawingPause, &QTimer::timeout, this, draw);
    connect(&m_thumbnails, &Thumbnails::finished, this, draw);
    connect(&m_thumbnails, &Thumbnails::drawn, this, [this](const QString& id) {
        if (id == m_view->held())
            followHeld();
    });
    refresh();
}

void PalettePanel::addShortcuts()
{
    const auto onKey = [this](Qt::Key key, Act act) {
        new QShortcut(key, m_view, [this, act] { actOn(m_view->currentIndex(), act); }, Qt::WidgetShortcut);
    };
    onKey(Qt::Key_Return, &PalettePanel::activate);
    onKey(Qt::Key_Enter, &PalettePanel::activate);
    onKey(Qt::Key_Space, &PalettePanel::toggleHeld);
    onKey(Qt::Key_F2, &PalettePanel::rename);
    onKey(Qt::Key_Delete, &PalettePanel::remove);
    new QShortcut(Qt::Key_Escape, m_view, [this] { m_workspace.placing().hold({}); }, Qt::WidgetShortcut);
    new QShortcut(
        Qt::Key_Down, m_search, [this] { m_view->setFocus(Qt::TabFocusReason); }, Qt::WidgetShortcut);
}

void PalettePanel::makeAddingActions()
{
    QAction* newScene = makeAction(icon("collection"), "Ne&w Scene…", {}, this);
    QAction* import = makeAction(icon("image"), "&Import Images…", {}, this);
    connect(newScene, &QAction::triggered, this, [this] { askForNewScene(m_workspace, this); });
    connect(import, &QAction::triggered, this,
            [this] { chooseImages(true, [this](const auto& files) { importImages(files); }); });
    m_addingActions = {newScene, import};
}

void PalettePanel::importImages(const std::vector<std::filesystem::path>& files)
{
    const std::vector<std::filesystem::path> copies = m_images.import(files);
    if (copies.empty())
        return;
    m_workspace.tell(copies.size() == 1
                         ? pathText(copies.front().filename()) + " is in the palette, under Images."
                         : QString("%1 images are in the palette.").arg(copies.size()));
    m_search->clear();
    refresh();
    for (const PaletteItem& item : m_model->items()) {
        if (item.image && item.image->file == copies.back())
            m_view->setCurrentIndex(m_model->indexOf(item.id));
    }
}

void PalettePanel::showEvent(QShowEvent*)
{
    m_drawingPause.start();
}

void PalettePanel::dragEnterEvent(QDragEnterEvent* event)
{
    if (!localFilesIn(*event->mimeData()).empty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void PalettePanel::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    if (requireStopped(m_workspace))
        importImages(localFilesIn(*event->mimeData()));
}

void PalettePanel::refresh()
{
    m_model->setItems(listPaletteItems(m_workspace, m_images.list()));
    followHeld();
    m_drawingPause.start();
}

void PalettePanel::followSearch()
{
    m_model->setSearch(m_search->text());
    m_empty->setText(m_model->rowCount() == 0 ? "Nothing matches." : "");
    // Enter places the first match, which is under the first heading.
    m_view->setCurrentIndex(m_search->text().trimmed().isEmpty() ? QModelIndex() : m_model->index(1));
}

void PalettePanel::followHeld()
{
    if (m_view->held().isEmpty())
        return;
    Placing& placing = m_workspace.placing();
    const std::vector<PaletteItem>& items = m_model->items();
    auto item = std::ranges::find(items, m_view->held(), &PaletteItem::id);
    if (item == items.end() || !item->obstacle.isEmpty())
        return placing.hold({});
    Placeable newest = m_model->placeableOf(*item);
    if (newest.text != placing.held()->text ||
        newest.picture.cacheKey() != placing.held()->picture.cacheKey())
        placing.hold(std::move(newest));
}

void PalettePanel::actOn(const QModelIndex& index, Act act)
{
    if (const PaletteItem* item = m_model->itemAt(index))
        (this->*act)(PaletteItem(*item));
}

bool PalettePanel::requirePlaceable(const PaletteItem& item)
{
    if (!item.obstacle.isEmpty())
        m_workspace.tell(item.obstacle);
    return item.isPlaceable() && item.obstacle.isEmpty();
}

void PalettePanel::toggleHeld(const PaletteItem& item)
{
    const bool takesIt = item.id != m_view->held() && requirePlaceable(item);
    m_view->setHeld(takesIt ? item.id : QString());
    m_workspace.placing().hold(takesIt ? std::optional(m_model->placeableOf(item)) : std::nullopt);
}

void PalettePanel::activate(const PaletteItem& item)
{
    m_workspace.placing().hold({});
    if (!item.isPlaceable())
        openScene(m_workspace, item.scene->name);
    else if (requirePlaceable(item))
        m_workspace.placing().place(item.placeable, {.positions = {middleOfView(m_workspace)}});
}

void PalettePanel::rename(const PaletteItem& item)
{
    if (item.scene)
        askToRename(m_workspace, this, item.scene->name);
    if (!item.image || item.isMissing || !requireStopped(m_workspace))
        return;
    const auto describe = [extension = pathText(item.image->file.extension())](const QString& typed) {
        return QString("The file will be %1%2, and code will know it as %3.")
            .arg(typed, extension, toQString(authoring::identifierFor(typed.toStdString(), "image")));
    };
    askForName(this, {"Rename Image", "Rename", item.name, describe,
                      [this, image = *item.image](const QString& typed) { m_images.rename(image, typed); }});
}

void PalettePanel::remove(const PaletteItem& item)
{
    if (item.scene)
        deleteScene(m_workspace, *item.scene);
}

void PalettePanel::showMenu(const QModelIndex& index, QPoint globalPosition)
{
    QMenu* menu = makePopupMenu(this);
    if (const PaletteItem* item = m_model->itemAt(index))
        addItemActions(*menu, *item);
    menu->addSeparator();
    menu->addActions(m_addingActions);
    menu->popup(globalPosition);
}

void PalettePanel::addItemActions(QMenu& menu, const PaletteItem& item)
{
    if (item.isPlaceable())
        menu.addAction(icon("plus-lg"), "&Place", this, [this, item] { activate(item); });
    if (item.spawnedAt.isSomewhere())
        menu.addAction(icon("code-slash"), "Show the &Spawn", this,
                       [this, link = item.spawnedAt] { m_workspace.reveal(link); });
    if (item.scene) {
        menu.addAction(icon("folder2-open"), "&Open", this,
                       [this, name = item.scene->name] { openScene(m_workspace, name); });
        addSceneActions(menu, m_workspace, this, *item.scene);
    }
    if (item.image && !item.isMissing)
        menu.addAction(icon("pencil"), "&Rename…", this, [this, item] { rename(item); });
    if (item.image && !item.image->asset.empty()) {
        menu.addAction(icon("folder2-open"), "Replace &File…", this, [this, image = *item.image] {
            chooseImages(false, [this, image](const auto& files) { m_images.replace(image, files.front()); });
        });
    }
}

void PalettePanel::chooseImages(bool allowsMany,
                                const std::function<void(const std::vector<std::filesystem::path>&)>& take)
{
    if (!requireStopped(m_workspace))
        return;
    auto* dialog = new QFileDialog(this, allowsMany ? "Import Images" : "Choose an Image", QDir::homePath(),
                                   "Images (*.png *.jpg *.jpeg)");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(allowsMany ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::filesSelected, this, [take](const QStringList& chosen) {
        std::vector<std::filesystem::path> files;
        std::ranges::transform(chosen, std::back_inserter(files), toPath);
        if (!files.empty())
            take(files);
    });
    dialog->open();
}

} // namespace tidepool
