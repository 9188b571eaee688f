#include "editor/project/edges/link_menu.h"

#include "editor/project/captions.h"
#include "editor/project/edges/edge_commands.h"
#include "editor/project/workspace.h"
#include "editor/theme/icons.h"
#include "editor/widgets/menus.h"
#include "editor/widgets/wording.h"

#include <QMenu>

namespace tidepool {
namespace {

/// Appends an action for each relationship, which links the sources to the target. One that cannot is
/// disabled, and its tooltip says why. With no target, the action has the user pick one.
void fillLinkMenu(QMenu& menu, Workspace& workspace, const std::vector<Selectable>& sources,
                  const Selectable& target = {})
{
    const Program& program = editedProgramOf(workspace);
    const std::vector<ComponentId> relationships = relationshipsOf(program);
    menu.setToolTipsVisible(true);
    if (relationships.empty())
        menu.addAction("The game declares no relationship")->setEnabled(false);
    for (const ComponentId id : relationships) {
        const std::string& name = program[id].type->name;
        const auto linkTo = [&workspace, name, sources](const Selectable& chosen) {
            linkEdges(workspace, edgesTo(chosen, name, sources));
        };
        QAction* action =
            menu.addAction(icon("link-45deg"), toQString(name), &workspace, [&workspace, linkTo, target] {
                if (target == Selectable())
                    workspace.picking().begin(&workspace, linkTo);
                else
                    linkTo(target);
            });
        // Linking judges them all. The last stands for them here, so that the menu opens at once.
        const std::optional<QString> why =
            whyNotLink(workspace, {name, sources.empty() ? Selectable() : sources.back(), target});
        action->setEnabled(!why);
        action->setToolTip(why.value_or(explanationOf(*program[id].relationship)));
    }
}

} // namespace

void addLinkActions(QMenu& menu, Workspace& workspace, const Selectable& clicked)
{
    std::vector<Selectable> sources = workspace.selection().items();
    std::erase_if(sources, [](const Selectable& item) { return std::holds_alternative<SingletonRef>(item); });
    if (sources.empty() || relationshipsOf(editedProgramOf(workspace)).empty())
        return;
    fillLinkMenu(*menu.addMenu(icon("link-45deg"), "Link to"), workspace, sources);
    if (sources.size() > 1 && std::erase(sources, clicked) > 0)
        fillLinkMenu(*menu.addMenu("Link the Others to " + entityNameOf(workspace, clicked)), workspace,
                     sources, clicked);
}

void askToLink(Workspace& workspace, QWidget* parent, const QPoint& at,
               const std::vector<Selectable>& sources, const Selectable& target)
{
    QMenu* menu = makePopupMenu(parent);
    menu->setObjectName("linkMenu");
    const QString who = sources.size() == 1 ? entityNameOf(workspace, sources.front())
                                            : counted(std::ssize(sources), "entity", "entities");
    menu->addAction(QString("Link %1 to %2 by").arg(who, entityNameOf(workspace, target)))->setEnabled(false);
    menu->addSeparator();
    fillLinkMenu(*menu, workspace, sources, target);
    menu->popup(at);
}

QString entityNameOf(Workspace& workspace, const Selectable& entity)
{
    if (const auto* path = std::get_if<authoring::EntityPath>(&entity))
        return toQString(path->isRoot() ? path->name() : authoring::dotted(path->names));
    const auto* live = std::get_if<EntityRef>(&entity);
    return live ? nameAndIdOf(workspace.game().report(), *live) : QString();
}

} // namespace tidepool
