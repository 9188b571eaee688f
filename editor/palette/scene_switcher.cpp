#include "editor/palette/scene_switcher.h"

#include "editor/palette/scene_actions.h"
#include "editor/project/workspace.h"
#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

#include <algorithm>

namespace tidepool {
namespace {

constexpr int widestSceneName = 150;

/// A name that no listing has, such as that of a scene's layout, counts as a prefab's.
SceneListing listingOf(const std::vector<SceneListing>& all, const std::string& name)
{
    const auto found = std::ranges::find(all, name, &SceneListing::name);
    return found != all.end() ? *found : SceneListing{name, SceneListing::Kind::Prefab};
}

QIcon iconOf(const SceneListing& scene)
{
    return scene.isScene() ? icon(scene.isStart ? "flag" : "collection") : icon("boxes", colors().accent);
}

} // namespace

SceneSwitcher::SceneSwitcher(Workspace& workspace)
    : m_workspace(workspace),
      m_goBack(makeAction(icon("chevron-left"), "Back", {QKeySequence("Alt+Left")}, this)),
      m_back(makeToolButton(m_goBack, Qt::ToolButtonTextBesideIcon)),
      m_current(new QToolButton),
      m_menu(new QMenu(this))
{
    setLook(this, "group");
    setAttribute(Qt::WA_StyledBackground);
    m_menu->setObjectName("scenes");
    m_current->setObjectName("openScene");
    m_current->setAccessibleName("Open scene");
    m_current->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_current->setIconSize({22, 14});
    m_current->setFocusPolicy(Qt::TabFocus);
    setLook(m_current, "switcher");

    QBoxLayout* row = makeRow(this, {3, 2, 3, 2}, 2);
    for (QToolButton* button : {m_back, m_current}) {
        button->setFixedHeight(26);
        row->addWidget(button);
    }
    auto* arrow = new IconLabel(icon("chevron-down"), 10);
    arrow->setAttribute(Qt::WA_TransparentForMouseEvents);
    makeRow(m_current, {0, 0, 7, 0})->addWidget(arrow, 0, Qt::AlignRight);

    connect(m_goBack, &QAction::triggered, this,
            [this] { openScene(m_workspace, std::string(m_trail[m_trail.size() - 2])); });
    connect(m_current, &QToolButton::clicked, this, [this] {
        fillMenu();
        m_menu->popup(m_current->mapToGlobal(QPoint(0, m_current->height() + 4)));
    });
    connect(&workspace.scene(), &OpenScene::changed, this, &SceneSwitcher::followOpenScene);
    connect(&workspace.project(), &Project::compiled, this, &SceneSwitcher::refresh);
    followOpenScene();
}

void SceneSwitcher::followOpenScene()
{
    const std::string& open = m_workspace.scene().name();
    m_trail.erase(std::ranges::find(m_trail, open), m_trail.end());
    m_trail.push_back(open);
    refresh();
}

void SceneSwitcher::refresh()
{
    const std::vector<SceneListing> all = listScenes(m_workspace);
    const SceneListing open = listingOf(all, m_workspace.scene().name());
    std::erase_if(m_trail, [&](const std::string& name) {
        return name != open.name &&
               (open.isScene() || std::ranges::count(all, name, &SceneListing::name) == 0);
    });
    // The scene that led here may have been renamed or deleted.
    const auto start = std::ranges::find_if(all, &SceneListing::isStart);
    if (!open.isScene() && m_trail.size() == 1 && start != all.end())
        m_trail.insert(m_trail.begin(), start->name);

    const auto shortened = [this](const std::string& name) {
        return fontMetrics().elidedText(toQString(name), Qt::ElideMiddle, widestSceneName);
    };
    m_current->setText(open.name.empty() ? "No scene" : shortened(open.name));
    m_current->setIcon(iconOf(open));
    m_current->setToolTip(open.isStart     ? "The open scene, which the game starts in"
                          : open.isScene() ? "The open scene. F6 plays it"
                                           : "The open prefab. Its instances follow what you change");

    const bool leadsBack = m_trail.size() > 1;
    m_goBack->setEnabled(leadsBack);
    m_back->setVisible(leadsBack);
    if (leadsBack)
        m_goBack->setText(shortened(m_trail[m_trail.size() - 2]));
}

void SceneSwitcher::fillMenu()
{
    m_menu->clear();
    const std::vector<SceneListing> all = listScenes(m_workspace);
    const std::string& open = m_workspace.scene().name();
    for (const bool listsScenes : {true, false}) {
        for (const SceneListing& scene : all) {
            if (scene.isScene() != listsScenes || scene.isOfPackage)
                continue;
            QAction* action = m_menu->addAction(iconOf(scene), toQString(scene.name), this,
                                                [this, name = scene.name] { openScene(m_workspace, name); });
            if (scene.name == open)
                action->setIcon(icon("check-lg", colors().accent));
        }
        m_menu->addSeparator();
    }
    m_menu->addAction(icon("plus-lg"), "&New Scene…", this, [this] { askForNewScene(m_workspace, this); });
    if (!open.empty())
        addSceneActions(*m_menu, m_workspace, this, listingOf(all, open));
}

} // namespace tidepool
