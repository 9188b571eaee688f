#include "editor/project/scene/placing.h"

#include "core/authoring/scenes/clipboard.h"
#include "editor/project/scene/open_scene.h"
#include "editor/project/scene/places.h"
#include "editor/widgets/controls.h"

#include <algorithm>

namespace tidepool {
namespace {

/// Moves entities together, so that the first of them that has a place is at `position`.
void moveGroupTo(authoring::SceneWriter& writer, std::span<const authoring::EntityPath> group,
                 glm::vec2 position)
{
    std::optional<glm::vec2> anchor;
    for (const authoring::EntityPath& path : group) {
        const authoring::Node node = writer.require(path);
        if (const std::optional<glm::vec3> written = authoredPositionOf(writer.reader(), node)) {
            anchor = anchor.value_or(glm::vec2(*written));
            setAuthoredPosition(writer, node, position + (glm::vec2(*written) - *anchor));
        }
    }
    writer.flush();
}

} // namespace

PlaceableData::PlaceableData(Placeable placeable) : m_placeable(std::move(placeable))
{
    setText(toQString(m_placeable.text));
}

bool Placing::place(const Placeable& placeable, const Target& target)
{
    return placeEach({&placeable, 1}, target);
}

bool Placing::place(Editing::Gesture& gesture, const Placeable& placeable, const Target& target)
{
    return placeEach(gesture, {&placeable, 1}, target);
}

bool Placing::placeEach(std::span<const Placeable> placeables, const Target& target)
{
    Editing::Gesture gesture(m_editing,
                             "Place " + (placeables.size() == 1 ? placeables.front().name : "Entities"));
    return !placeables.empty() && placeEach(gesture, placeables, target);
}

bool Placing::placeEach(Editing::Gesture& gesture, std::span<const Placeable> placeables,
                        const Target& target)
{
    Edits edits;
    for (const Placeable& placeable : placeables) {
        if (placeable.prepare)
            edits.push_back(placeable.prepare);
    }
    authoring::Slot slot;
    edits.emplace_back([&](authoring::SceneWriter& writer) {
        slot = target.slot ? *target.slot : authoring::Slot{m_scene.requireRoot(writer)};
    });
    std::vector<authoring::EntityPath> made;
    edits.emplace_back([&](authoring::SceneWriter& writer) {
        for (std::size_t index = 0; index < std::max(placeables.size(), target.positions.size()); ++index) {
            const std::vector<authoring::EntityPath> copy =
                pasteEntities(writer, slot, placeables[index % placeables.size()].text);
            if (index < target.positions.size())
                moveGroupTo(writer, copy, target.positions[index]);
            made.insert(made.end(), copy.begin(), copy.end());
        }
    });
    if (!gesture.update(edits))
        return false;
    m_selection.set(made);
    return true;
}

std::vector<Placeable> Placing::placeablesIn(const QMimeData& data) const
{
    if (const auto* ours = qobject_cast<const PlaceableData*>(&data))
        return {ours->placeable()};
    if (data.hasText() && !data.hasUrls())
        return {{.name = "Entities", .text = data.text().toStdString()}};
    return {};
}

void Placing::hold(std::optional<Placeable> placeable)
{
    if (!placeable && !m_held)
        return;
    m_held = std::move(placeable);
    emit heldChanged();
}

} // namespace tidepool
