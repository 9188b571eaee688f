#pragma once

#include "core/authoring/scenes/scene_reader.h"
#include "editor/project/play/deeds.h"

#include <set>

namespace tidepool {

class DeedScribe;
class Workspace;

/// What the deeds of a Play would do to the text as it is now: a change for each field, component,
/// relationship, parent and entity. What the game's systems did is no part of it.
class KeepOffer {
public:
    struct Change {
        /// Where its first deed is in the log.
        std::size_t number = 0;
        /// Such as "Ball", and "Health.value" or "Add Health".
        QString subject;
        QString what;
        /// What the text has, and would have. Either may be empty.
        QString before;
        QString after;
        /// Why it cannot be kept, as a sentence; or empty.
        QString obstacle;
        /// Taking over dropped it from the match.
        bool isDropped = false;
    };

    KeepOffer(Workspace& workspace, std::shared_ptr<const DeedLog> log);

    /// In the order they were first made, with the dropped ones last, and without those that come to nothing.
    const std::vector<Change>& changes() const { return m_changes; }
    /// Writes the changes with these numbers, as one step of the text's history. Returns false if that was
    /// refused, which is announced.
    bool keep(const std::set<std::size_t>& numbers) const;

private:
    /// Rehearses the log's next deeds, and adds what they come to.
    void weigh(std::span<const Deed> deeds, const authoring::SceneReader& reader, DeedScribe& scribe);

    Workspace& m_workspace;
    std::shared_ptr<const DeedLog> m_log;
    std::vector<Change> m_changes;
    /// For each deed.
    std::vector<std::size_t> m_numbers;
    /// Those that come to nothing, but that others build on.
    std::set<std::size_t> m_scaffolds;
};

} // namespace tidepool
