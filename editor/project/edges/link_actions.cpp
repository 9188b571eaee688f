#include "editor/project/edges/link_actions.h"

#include "editor/project/edges/edge_commands.h"
#include "editor/project/edges/link_menu.h"
#include "editor/project/workspace.h"
#include "editor/theme/icons.h"

#include <QMenu>

namespace tidepool {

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

} // namespace tidepool
