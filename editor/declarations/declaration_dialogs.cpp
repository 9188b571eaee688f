#include "editor/declarations/declaration_dialogs.h"

#include "core/authoring/refusal.h"
#include "editor/declarations/new_component_dialog.h"
#include "editor/declarations/new_system_dialog.h"
#include "editor/declarations/remap_dialog.h"
#include "editor/declarations/rename_dialog.h"
#include "editor/project/workspace.h"
#include "editor/widgets/wording.h"

namespace tidepool {
namespace {

template <class Dialog, class... Arguments>
void openEditDialog(Workspace& workspace, QWidget* parent, Arguments&&... arguments)
try {
    if (workspace.game().state() != PlayState::Stopped)
        throw authoring::Refusal("Stop the game to change its code.");
    // The panel that asks may rebuild its widgets while the dialog is open.
    (new Dialog(workspace, parent ? parent->window() : nullptr, std::forward<Arguments>(arguments)...))
        ->open();
} catch (const authoring::Refusal& refusal) {
    workspace.tell(toQString(refusal.what()));
}

} // namespace

void askForNewComponent(Workspace& workspace, QWidget* parent, const QString& name,
                        std::vector<authoring::EntityPath> holders)
{
    openEditDialog<NewComponentDialog>(workspace, parent, NewComponentDialog::Kind::Component, name,
                                       std::move(holders));
}

void askForNewRelationship(Workspace& workspace, QWidget* parent, const QString& name,
                           std::vector<authoring::EntityPath> sources)
{
    openEditDialog<NewComponentDialog>(workspace, parent, NewComponentDialog::Kind::Relationship, name,
                                       std::move(sources));
}

void askForNewSystem(Workspace& workspace, QWidget* parent, const std::vector<std::string>& components)
{
    openEditDialog<NewSystemDialog>(workspace, parent, components);
}

void askToRename(Workspace& workspace, QWidget* parent, const std::string& qualifiedName)
{
    openEditDialog<RenameDialog>(workspace, parent, qualifiedName);
}

void askToRemap(Workspace& workspace, QWidget* parent, const authoring::Stray& stray)
{
    openEditDialog<RemapDialog>(workspace, parent, stray);
}

} // namespace tidepool
