#include "editor/viewport/arrows/arrow_menus.h"

#include "editor/project/edges/edge_commands.h"
#include "editor/project/edges/link_menu.h"
#include "editor/project/settings/game_settings.h"
#include "editor/project/workspace.h"
#include "editor/theme/icons.h"
#include "editor/viewport/arrows/arrow_painting.h"
#include "editor/widgets/menus.h"
#include "editor/widgets/wording.h"

#include <QActionGroup>
#include <QSettings>

#include <array>

namespace tidepool {
namespace {

struct ReachChoice {
    ArrowSettings::Reach reach;
    const char* key;
    const char* text;
};

constexpr std::array reachChoices{
    ReachChoice{ArrowSettings::Reach::None, "none", "No Arrows"},
    ReachChoice{ArrowSettings::Reach::Selection, "selection", "Arrows of the Selection"},
    ReachChoice{ArrowSettings::Reach::All, "all", "All Arrows"}};

} // namespace

ArrowChoices::ArrowChoices(Workspace& workspace, QWidget* parent)
    : QMenu(parent), m_workspace(workspace), m_group(settingsGroupOf(workspace.documents().game()))
{
    const QSettings stored;
    for (const ReachChoice& choice : reachChoices) {
        if (stored.value(m_group + "/arrows").toString() == choice.key)
            m_settings.reach = choice.reach;
    }
    for (const QString& name : stored.value(m_group + "/hiddenArrows").toStringList())
        m_settings.hidden.insert(name.toStdString());
    connect(this, &QMenu::aboutToShow, this, &ArrowChoices::fill);
}

void ArrowChoices::fill()
{
    clear();
    delete findChild<QActionGroup*>();
    auto* reaches = new QActionGroup(this);
    for (const ReachChoice& choice : reachChoices) {
        const auto choose = [this, reach = choice.reach] {
            m_settings.reach = reach;
            store();
        };
        addChoice(*reaches, addAction(choice.text, this, choose), choice.reach == m_settings.reach);
    }
    addSeparator();
    if (const std::shared_ptr<const Program>& program = m_workspace.game().report().program) {
        for (const ComponentId relationship : relationshipsOf(*program)) {
            const std::string& name = (*program)[relationship].type->name;
            addKind(toQString(name), name, colorOfRelationship(*program, relationship));
        }
    }
    addKind("References in Fields", ArrowSettings::references, colors().matchEntity);
}

void ArrowChoices::addKind(const QString& text, const std::string& name, const ThemeColor& color)
{
    const bool isShown = !m_settings.hidden.contains(name);
    // A menu shows an icon in place of the tick, so the icon is the tick.
    QAction* action =
        addAction(tidepool::icon(isShown ? "check-circle-fill" : "circle", color), text, this, [this, name] {
            if (m_settings.hidden.erase(name) == 0)
                m_settings.hidden.insert(name);
            store();
        });
    action->setCheckable(true);
    action->setChecked(isShown);
    action->setEnabled(m_settings.reach != ArrowSettings::Reach::None);
}

void ArrowChoices::store()
{
    QStringList hidden;
    for (const std::string& name : m_settings.hidden)
        hidden << toQString(name);
    QSettings stored;
    stored.setValue(m_group + "/arrows",
                    std::ranges::find(reachChoices, m_settings.reach, &ReachChoice::reach)->key);
    stored.setValue(m_group + "/hiddenArrows", hidden);
    emit changed();
}

void addArrowActions(QMenu& menu, Workspace& workspace, const Survey::Link& link,
                     const std::function<void(EntityRef)>& show)
{
    const auto addEnd = [&](const QString& role, const char* iconName, EntityRef entity) {
        Selectable item = workspace.scene().itemOf(entity);
        menu.addAction(icon(iconName), QString("Go to %1: %2").arg(role, entityNameOf(workspace, item)),
                       &workspace, [&workspace, item, show] {
                           workspace.selection().select(item);
                           if (const std::optional<EntityRef> now = workspace.scene().entityOf(item))
                               show(*now);
                       });
        return item;
    };
    const Selectable source = addEnd("Source", "arrow-left", link.from);
    const Selectable target = addEnd("Target", "arrow-right", link.to);
    if (!link.relationship)
        return;
    const Edge edge{(*workspace.game().report().program)[*link.relationship].type->name, source, target};
    menu.addAction(icon("trash3"), QString("Remove %1 Edge").arg(toQString(lastPartOf(edge.relationship))),
                   &workspace, [&workspace, edge] { unlinkEdges(workspace, {edge}); });
}

} // namespace tidepool
