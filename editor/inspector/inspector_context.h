#pragma once

#include "editor/inspector/subjects/subject.h"

namespace tidepool {

/// What the parts of the inspector share. The subject changes under them, and they stay.
struct InspectorContext {
    Workspace& workspace;
    /// Describes the values in the editors, so it must outlive them.
    std::shared_ptr<const Program> program;
    std::unique_ptr<Subject> subject;
    FieldContext fields;
};

} // namespace tidepool
