#pragma once

#include "core/lang/program/program.h"
#include "editor/project/selection.h"

// Changes to edges from any panel: to the scene's text while the game is stopped, and to the game while it
// plays. Each is one step of the history, and a refusal is announced. Relationships go by qualified name.
// ChildOf is not one of them, since parents have commands of their own.

namespace tidepool {

class Workspace;

/// The one that edits go by: the text's while the game is stopped, and else the game's.
const Program& editedProgramOf(Workspace& workspace);
/// By name, without ChildOf.
std::vector<ComponentId> relationshipsOf(const Program& program);
/// What the traits mean to the user, a sentence a line.
QString explanationOf(const RelationshipTraits& traits);

struct Edge {
    std::string relationship;
    Selectable source;
    Selectable target;

    bool operator==(const Edge&) const = default;
};

/// A sentence, or nothing if the edge can be made. With no target, only the source is judged.
std::optional<QString> whyNotLink(Workspace& workspace, const Edge& edge);

/// An edge that is there stays as it is. That of an exclusive relationship is retargeted.
void linkEdges(Workspace& workspace, const std::vector<Edge>& edges);
/// They keep their payloads.
void retargetEdges(Workspace& workspace, const std::vector<Edge>& edges, const Selectable& target);
void unlinkEdges(Workspace& workspace, const std::vector<Edge>& edges);

/// One from each of the sources.
std::vector<Edge> edgesTo(const Selectable& target, const std::string& relationship,
                          std::span<const Selectable> sources);

} // namespace tidepool
