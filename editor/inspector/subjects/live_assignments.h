#pragma once

#include "editor/inspector/subjects/subject.h"
#include "editor/project/play/world_writer.h"

namespace tidepool {

/// What one edit makes of a part of each value.
struct LiveAssignments {
    struct One {
        code::WorldKind world;
        FieldAddress address;
        Value from;
        Value to;
        /// Null unless the value is an edge's.
        Entity target;
    };

    /// First, so that it outlives the values.
    std::shared_ptr<const Program> program;
    FieldPath path;
    std::optional<ComponentId> relationship;
    std::vector<One> all;

    void writeTo(WorldWriter& writer) const;
};

} // namespace tidepool
