#include "editor/project/scene/placing.h"

#include "core/authoring/scenes/clipboard.h"
#include "editor/project/scene/open_scene.h"
#include "editor/project/scene/places.h"
#include "editor/widgets/controls.h"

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
    Editing::Gesture gesture(m_editing, "Place " + placeable.name);
    return place(gesture, placeable, target);
}

bool Placing::place(Editing::Gesture& gesture, const Placeable& placeable, const Target& target)
{
    authoring::Slot slot;
    std::vector<authoring::EntityPath> made;
    const auto prepare = [&](authoring::SceneWriter& writer) {
        if (placeable.prepare)
            placeable.prepare(writer);
        writer.flush();
        slot = target.slot ? *target.slot : authoring::Slot{m_scene.requireRoot(writer)};
    };
    const auto paste = [&](authoring::SceneWriter& writer) {
        if (target.positions.empty())
            made = pasteEntities(writer, slot, placeable.text);
        for (const glm::vec2 position : target.positions) {
            const std::vector<authoring::EntityPath> copy = pasteEntities(writer, slot, placeable.text);
            moveGroupTo(writer, copy, position);
            made.insert(made.end(), copy.begin(), copy.end());
        }
    };
    if (!gesture.update(Edits{prepare, paste}))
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
