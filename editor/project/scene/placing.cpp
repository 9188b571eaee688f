#include "editor/project/scene/placing.h"

#include "core/authoring/refusal.h"
#include "core/authoring/scenes/clipboard.h"
#include "editor/project/assets.h"
#include "editor/project/play/live_commands.h"
#include "editor/project/scene/places.h"
#include "editor/project/scene/rehearsal.h"
#include "editor/project/workspace.h"
#include "editor/widgets/wording.h"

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

std::vector<authoring::EntityPath> pasteEach(authoring::SceneWriter& writer, const authoring::Slot& slot,
                                             std::span<const Placeable> placeables,
                                             std::span<const glm::vec2> positions,
                                             std::vector<Placing::Stamp>& stamps,
                                             std::set<std::string>& lostTargets)
{
    std::vector<authoring::EntityPath> made;
    for (std::size_t index = 0; index < std::max(placeables.size(), positions.size()); ++index) {
        const Placeable& placeable = placeables[index % placeables.size()];
        const std::vector<authoring::EntityPath> copy =
            pasteEntities(writer, slot, placeable.text, &lostTargets);
        if (index < positions.size() && !copy.empty()) {
            moveGroupTo(writer, copy, positions[index]);
            stamps.push_back({copy.front(), positions[index], placeable.picture, placeable.extent});
        }
        made.insert(made.end(), copy.begin(), copy.end());
    }
    return made;
}

void tellOfLostLinks(Workspace& workspace, const std::set<std::string>& targets)
{
    if (targets.empty())
        return;
    const QString others =
        targets.size() > 1 ? " or " + counted(std::ssize(targets) - 1, "other target", "other targets") : "";
    workspace.tell(QString("Some links were left out, since this scene has no %1%2.")
                       .arg(toQString(*targets.begin()), others));
}

/// Deletes those of the scene's own that the running game has lost, if their names are wanted.
void freeNames(Rehearsal& rehearsal, const OpenScene& scene, std::span<const Placeable> placeables)
{
    if (!scene.entityOf(rehearsal.root()))
        return;
    std::vector<authoring::EntityPath> lost;
    const authoring::Node root = rehearsal.writer().require(rehearsal.root());
    for (const authoring::Node& child : root.children()) {
        const auto wantsName = [&](const Placeable& placeable) {
            return placeable.text.find("entity " + child.path().name()) != std::string::npos;
        };
        if (!child.isInherited() && !scene.entityOf(child.path()) &&
            std::ranges::any_of(placeables, wantsName))
            lost.push_back(child.path());
    }
    if (!lost.empty())
        deleteEntities(rehearsal.writer(), lost);
}

} // namespace

PlaceableData::PlaceableData(Placeable placeable) : m_placeable(std::move(placeable))
{
    setText(toQString(m_placeable.text));
}

Placing::Placing(Workspace& workspace) : m_workspace(workspace)
{
    connect(&workspace.documents(), &Documents::changed, this, [this] { m_stamps.clear(); });
    connect(&workspace.scene(), &OpenScene::changed, this, [this] { m_stamps.clear(); });
}

bool Placing::place(const Placeable& placeable, const Target& target)
{
    return placeEach({&placeable, 1}, target);
}

bool Placing::placeEach(std::span<const Placeable> placeables, const Target& target)
{
    return !placeables.empty() &&
           placeAs("Place " + (placeables.size() == 1 ? placeables.front().name : "Entities"), placeables,
                   target);
}

bool Placing::placeAs(const QString& title, std::span<const Placeable> placeables, const Target& target)
{
    if (m_workspace.game().state() != PlayState::Stopped)
        return placeInGame(title, placeables, target);
    Edits edits;
    for (const Placeable& placeable : placeables) {
        if (placeable.prepare)
            edits.push_back(placeable.prepare);
    }
    authoring::Slot slot;
    edits.emplace_back([&](authoring::SceneWriter& writer) {
        slot = target.slot ? *target.slot : authoring::Slot{m_workspace.scene().requireRoot(writer)};
    });
    std::vector<authoring::EntityPath> made;
    std::vector<Stamp> stamps = awaited();
    std::set<std::string> lostTargets;
    edits.emplace_back([&](authoring::SceneWriter& writer) {
        made = pasteEach(writer, slot, placeables, target.positions, stamps, lostTargets);
    });
    if (!m_workspace.editing().perform(title, edits))
        return false;
    m_stamps = std::move(stamps);
    m_workspace.selection().set(made);
    tellOfLostLinks(m_workspace, lostTargets);
    return true;
}

bool Placing::placeInGame(const QString& title, std::span<const Placeable> placeables, const Target& target)
try {
    if (!m_workspace.game().acceptsEdits())
        throw authoring::Refusal("The game has ended. Stop it to place things.");
    Rehearsal rehearsal(m_workspace.reader(), m_workspace.scene().root());
    freeNames(rehearsal, m_workspace.scene(), placeables);
    std::vector<Stamp> stamps;
    std::set<std::string> lostTargets;
    const std::vector<authoring::EntityPath> made =
        pasteEach(rehearsal.writer(), {rehearsal.root()}, placeables, target.positions, stamps, lostTargets);
    placeLive(m_workspace, title, rehearsal.reader(), made,
              target.slot ? m_workspace.scene().entityOf(target.slot->parent) : target.liveParent);
    tellOfLostLinks(m_workspace, lostTargets);
    return true;
} catch (const authoring::Refusal& why) {
    m_workspace.tell(toQString(why.what()));
    return false;
}

std::vector<Placing::Stamp> Placing::awaited() const
{
    std::vector<Stamp> stamps = m_stamps;
    std::erase_if(stamps, [this](const Stamp& stamp) {
        return m_workspace.scene().entityOf(stamp.entity).has_value();
    });
    return stamps;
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
        Placeable& sprite = sprites.emplace_back(spriteOf(m_workspace.documents(), {file}, taken));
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
