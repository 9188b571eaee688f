#include "editor/project/scene/placing.h"

#include "core/authoring/scenes/clipboard.h"
#include "editor/project/assets.h"
#include "editor/project/scene/open_scene.h"
#include "editor/project/scene/places.h"
#include "editor/widgets/controls.h"

#include <algorithm>

namespace tidepool {
namespace {

/// Files are decoded while the user drags them, which must not stall.
constexpr std::size_t mostPreviewedFiles = 16;
constexpr std::uintmax_t largestPreviewedFile = std::uintmax_t{1} << 20;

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

    std::vector<Placeable> sprites;
    std::set<std::string> taken;
    for (const std::filesystem::path& file : localFilesIn(data)) {
        // A file that is no image is refused when it is dropped, with the reason.
        Placeable& sprite = sprites.emplace_back(spriteOf(m_documents, {file}, taken));
        std::error_code ignored;
        if (sprites.size() <= mostPreviewedFiles &&
            std::filesystem::file_size(file, ignored) <= largestPreviewedFile)
            readPicture(file, sprite.picture, sprite.extent);
    }
    return sprites;
}

void Placing::hold(std::optional<Placeable> placeable)
{
    if (!placeable && !m_held)
        return;
    m_held = std::move(placeable);
    emit heldChanged();
}

} // namespace tidepool
