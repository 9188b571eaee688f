#include "editor/hierarchy/arrangement_bar.h"

#include "editor/project/captions.h"
#include "editor/project/edges/edge_commands.h"
#include "editor/project/edges/link_menu.h"
#include "editor/project/settings/game_settings.h"
#include "editor/project/workspace.h"
#include "editor/theme/icons.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/menus.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QMenu>
#include <QScopedValueRollback>
#include <QSettings>
#include <QToolButton>

#include <algorithm>

namespace tidepool {

ArrangementBar::ArrangementBar(Workspace& workspace)
    : m_workspace(workspace),
      m_settingsKey(settingsGroupOf(workspace.documents().game()) + "/arrangedBy"),
      m_chosen(QSettings().value(m_settingsKey).toString().toStdString()),
      m_button(makeToolButton(makeAction(icon("diagram-3"), "Arrange By", {}, this))),
      m_title(new ElidedLabel({}, "muted")),
      m_watch(workspace)
{
    m_title->setObjectName("arrangedBy");
    setToolTip("Drop an entity on another to link it, and on the scene to unlink it.");
    QAction* leave = makeAction(icon("x"), "Arrange by Parent", {}, this);
    QBoxLayout* row = makeRow(this, {12, 0, 8, 2}, 6);
    row->addWidget(new IconLabel(icon("link-45deg", colors().accent), 14));
    row->addWidget(m_title, 1);
    row->addWidget(makeToolButton(leave));
    hide();
    m_button->hide();

    connect(leave, &QAction::triggered, this, [this] { choose({}); });
    connect(m_button->defaultAction(), &QAction::triggered, this, &ArrangementBar::showChoices);
    connect(&m_watch, &EdgeWatch::changed, this, [this] {
        if (m_isSwitching)
            return;
        takeEdges(m_arrangement->relationship);
        emit edgesChanged();
    });
    connect(&workspace.documents(), &Documents::changed, this, &ArrangementBar::followCode);
    connect(&workspace.game(), &RunningGame::stateChanged, this, &ArrangementBar::followCode);
    connect(&workspace.game(), &RunningGame::updated, this, &ArrangementBar::followCode);
}

std::vector<std::string> ArrangementBar::choices() const
{
    const Program& program = editedProgramOf(m_workspace);
    std::vector<std::string> names;
    for (const ComponentId id : relationshipsOf(program)) {
        if (program[id].relationship->isExclusive)
            names.push_back(program[id].type->name);
    }
    return names;
}

void ArrangementBar::showChoices()
{
    QMenu* menu = makePopupMenu(m_button);
    auto* group = new QActionGroup(menu);
    const auto add = [&](const QString& text, const std::string& name) {
        addChoice(*group, menu->addAction("Arrange by " + text, this, [this, name] { choose(name); }),
                  m_arrangement ? name == m_arrangement->relationship : name.empty());
    };
    add("Parent", {});
    menu->addSeparator();
    for (const std::string& name : choices())
        add(toQString(name), name);
    menu->popup(cornerUnder(*m_button));
}

void ArrangementBar::choose(const std::string& relationship)
{
    m_chosen = relationship;
    QSettings().setValue(m_settingsKey, toQString(relationship));
    followCode();
}

void ArrangementBar::followCode()
{
    const std::vector<std::string> names = choices();
    m_button->setVisible(!names.empty());
    const bool isArranged = std::ranges::count(names, m_chosen) > 0;
    if (m_arrangement ? isArranged && m_arrangement->relationship == m_chosen : !isArranged)
        return;
    {
        const QScopedValueRollback switching(m_isSwitching, true);
        isArranged ? m_watch.watch({.relationship = m_chosen}) : m_watch.stop();
    }
    isArranged ? takeEdges(m_chosen) : m_arrangement.reset();
    m_title->setText("Arranged by " + toQString(lastPartOf(m_chosen)));
    setVisible(isArranged);
    emit switched();
}

void ArrangementBar::takeEdges(const std::string& relationship)
{
    Arrangement arrangement{relationship};
    for (const EdgeGroup& group : m_watch.groups()) {
        for (const auto& [source, target] : group.edges) {
            if (const auto* path = std::get_if<authoring::EntityPath>(&source))
                arrangement.written.emplace(*path, std::get<authoring::EntityPath>(target));
            else
                arrangement.live.emplace_back(std::get<EntityRef>(source), std::get<EntityRef>(target));
        }
    }
    std::ranges::sort(arrangement.live);
    m_arrangement = std::make_shared<const Arrangement>(std::move(arrangement));
}

QString ArrangementBar::noteOn(const Selectable& source, const Selectable& target) const
{
    if (source == target)
        return "→ itself";
    const auto* entity = std::get_if<EntityRef>(&target);
    const bool exists = entity
                            ? rowOf(m_workspace.game().report(), *entity) != nullptr
                            : m_workspace.reader().find(std::get<authoring::EntityPath>(target)).has_value();
    if (!exists)
        return "its target is gone";
    return "→ " + entityNameOf(m_workspace, m_workspace.scene().itemOf(target));
}

} // namespace tidepool
