#pragma once

#include "core/authoring/code/remapping.h"

#include <QString>

class QWidget;

// Each of these opens a dialog over `parent` and returns at once. Accepting the dialog makes the edit,
// as one step of the history. While the game is not stopped, they only tell the user so.

namespace tidepool {

class Workspace;

/// `name` is what the form starts with. The entities in `holders` are given the new component.
void askForNewComponent(Workspace& workspace, QWidget* parent, const QString& name = {},
                        std::vector<authoring::EntityPath> holders = {});
/// The same for a relationship. If there are `sources`, the user is then asked to click their target.
void askForNewRelationship(Workspace& workspace, QWidget* parent, const QString& name = {},
                           std::vector<authoring::EntityPath> sources = {});
/// For entities that have these components, by qualified name.
void askForNewSystem(Workspace& workspace, QWidget* parent, const std::vector<std::string>& components);
/// For a type, a field, an enum member, a prefab or an asset: `Farm.Cart`, `Farm.Cart.load`, `Mood.Wild`.
void askToRename(Workspace& workspace, QWidget* parent, const std::string& qualifiedName);
void askToRemap(Workspace& workspace, QWidget* parent, const authoring::Stray& stray);

} // namespace tidepool
