#include "core/authoring/scenes/instances.h"

#include "core/authoring/refusal.h"
#include "core/authoring/scenes/tree_edits.h"
#include "core/lang/program/place_field.h"

namespace tidepool::authoring {

std::optional<Node> instanceAround(const Draft& draft, const EntityPath& path)
{
    std::optional<Node> node = Node::find(draft, path);
    while (node && node->isInherited())
        node = Node::find(draft, node->path().parent());
    return node && node->base() ? node : std::nullopt;
}

Node requireInstance(const SceneWriter& writer, const EntityPath& path, std::string_view verb)
{
    Node node = writer.require(path);
    requireOwnEntity(node, verb);
    if (!node.base())
        throw Refusal("{} is not an instance of a prefab.", path.name());
    requireParsed(*node.base().document);
    return node;
}

std::optional<ComponentId> idOfEntry(const SceneReader& reader, const Node& node, const Entry& entry)
{
    return entry.isEdge() ? std::nullopt : reader.idOf(node.layers().back(), entry);
}

std::optional<std::string> placeFieldIn(const SceneReader& reader, const Node& node, const Entry& entry)
{
    const std::optional<PlaceField> place = placeFieldOf(reader.program(), reader.componentIdsOf(node));
    if (!place || place->component != idOfEntry(reader, node, entry))
        return std::nullopt;
    return reader.program()[place->component].type->fields[place->field].name;
}

} // namespace tidepool::authoring
