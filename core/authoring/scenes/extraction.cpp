#include "core/authoring/scenes/extraction.h"

#include "core/authoring/scenes/references.h"

#include <utility>

namespace tidepool::authoring {
namespace {

/// Gives each field that the patch sets the text that it has in the block, and each edge that it removes all
/// of its fields.
void restoreTexts(std::string_view text, const Block& block, BlockPatch& patch)
{
    for (EntryPatch& change : patch.entries) {
        const Entry& entry = *change.findIn(block);
        if (std::exchange(change.isRemoved, false)) {
            for (const FieldText& field : entry.fields)
                change.set(field.name, std::nullopt);
        }
        for (auto& [field, value] : change.fields)
            value = entry.findField(field)->value.in(text);
    }
    for (auto& [name, child] : patch.children)
        restoreTexts(text, *block.findChild(name), child);
}

} // namespace

Extraction extract(const SceneReader& reader, const Node& node, const EntityPath& root)
{
    const auto rebase = [&](const Names& target) -> std::optional<Relocation::Destination> {
        const EntityPath path{root.prefab, target};
        if (!reader.find(path))
            return std::nullopt;
        if (!root.holds(path) || path == root)
            return Relocation::Destination();
        return Names(target.begin() + std::ssize(root.names), target.end());
    };
    const auto onlyLost = [&](const Names& target) {
        std::optional<Relocation::Destination> destination = rebase(target);
        return destination && !*destination ? destination : std::nullopt;
    };
    Extraction extraction;
    retarget(reader.vocabulary(), node.source(), *node.ownBlock(), rebase, extraction.inPrefab);
    retarget(reader.vocabulary(), node.source(), *node.ownBlock(), onlyLost, extraction.overrides);
    restoreTexts(node.source().document->text, *node.ownBlock(), extraction.overrides);
    return extraction;
}

} // namespace tidepool::authoring
