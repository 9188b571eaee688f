#include "core/authoring/scenes/edge_edits.h"

#include "core/authoring/refusal.h"

namespace tidepool::authoring {
namespace {

[[noreturn]] void refuseEdges()
{
    throw Refusal("A scene file cannot hold edges yet.");
}

} // namespace

std::vector<AuthoredEdge> edgesOf(const SceneReader&, const Node&)
{
    return {};
}
std::vector<AuthoredLink> linksUnder(const SceneReader&, const Node&)
{
    return {};
}
Value inheritedEdgeOf(const SceneReader&, const Node&, ComponentId, const EntityPath&)
{
    refuseEdges();
}
void requireLinkable(const SceneReader&, const Node&, ComponentId, const EntityPath&)
{
    refuseEdges();
}
void link(SceneWriter&, const Node&, ComponentId, const EntityPath&)
{
    refuseEdges();
}
void retarget(SceneWriter&, const Node&, ComponentId, const EntityPath&, const EntityPath&)
{
    refuseEdges();
}
void unlink(SceneWriter&, const Node&, ComponentId, const EntityPath&)
{
    refuseEdges();
}
void setEdgeFieldText(SceneWriter&, const Node&, ComponentId, const EntityPath&, std::size_t,
                      const std::string&)
{
    refuseEdges();
}
void revertEdgeField(SceneWriter&, const Node&, ComponentId, const EntityPath&, const std::string&)
{
    refuseEdges();
}

} // namespace tidepool::authoring
