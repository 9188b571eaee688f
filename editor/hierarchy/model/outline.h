#pragma once

#include "editor/hierarchy/model/arrangement.h"
#include "editor/hierarchy/model/query_matches.h"
#include "editor/project/captions.h"

#include <array>
#include <map>
#include <unordered_map>

namespace tidepool {

enum class OutlineGroup : std::uint8_t { Match, Local, Singletons };

/// One line that the hierarchy should show.
struct OutlineRow {
    /// Unique in its group, and never 0. For an entity, its bits.
    std::uint64_t key = 0;
    /// 0 for a row directly under its group.
    std::uint64_t parent = 0;
    std::shared_ptr<const Caption> caption;
};

/// What the hierarchy should show of the game.
struct Outline {
    /// The rows of each OutlineGroup, in order of key.
    std::array<std::vector<OutlineRow>, 3> groups;
    bool isPreview = false;
};

/// Which rows an outline keeps, along with their ancestors.
struct OutlineFilter {
    /// Each must be part of a row's caption, or begin its id.
    QStringList words;
    /// Null for all.
    const QueryMatches* matches = nullptr;
    /// What the file of this scene makes is left out.
    std::optional<EntityRef> omitted;
    /// Null to go by parents.
    const Arrangement* arrangement = nullptr;
};

/// Makes one outline after another. A row that looks the same keeps the same caption object.
class Outliner {
public:
    /// Each entity goes under its parent or its target, or else its scene.
    Outline outline(const GameReport& report, const OutlineFilter& filter);

private:
    std::vector<OutlineRow> outlineWorld(const GameReport& report, code::WorldKind world,
                                         const OutlineFilter& filter);
    const std::shared_ptr<const Caption>& sharedCaptionOf(const GameReport& report, code::WorldKind world,
                                                          const EntityList::Row& row);

    /// The captions are made of its names.
    std::shared_ptr<const Program> m_program;
    /// Each list numbers the sets of components afresh. These numbers last.
    std::map<std::vector<ComponentId>, std::uint32_t> m_lastingNumbers;
    std::vector<std::uint32_t> m_numbersOfListedSets;
    /// By all that decides a caption, in one number.
    std::unordered_map<std::uint64_t, std::shared_ptr<const Caption>> m_captions;
};

} // namespace tidepool
