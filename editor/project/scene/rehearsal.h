#pragma once

#include "core/authoring/scenes/scene_writer.h"

namespace tidepool {

/// A copy of the game's text, to find out what edits would come to without making them.
class Rehearsal {
public:
    /// `root` is the open scene's, if that has a file yet.
    Rehearsal(const authoring::SceneReader& reader, const std::optional<authoring::EntityPath>& root);
    /// Spares the copy from being put back as it was.
    ~Rehearsal() { m_transaction.commit(); }

    const authoring::SceneReader& reader() const { return m_reader; }
    authoring::SceneWriter& writer() { return m_writer; }
    /// The open scene's, or that of an empty prefab in its stead.
    const authoring::EntityPath& root() const { return m_root; }

private:
    authoring::Draft m_draft;
    authoring::SceneReader m_reader;
    authoring::Transaction m_transaction{m_draft};
    authoring::SceneWriter m_writer{m_reader, m_transaction};
    authoring::EntityPath m_root;
};

} // namespace tidepool
