#pragma once

#include "editor/project/editing.h"
#include "editor/project/source_link.h"

namespace tidepool {

/// Why something cannot be seen.
struct DrawingAdvice {
    QString sentence;
    /// The code that it speaks of; may be nowhere.
    SourceLink link;
    /// For a button and for Editing::perform: "Add Health". Empty if no edit would help.
    QString fixTitle;
    Edit fix;
};

/// For an entity with these components of `program`: "Balls would draw it if it also had Health."
/// Nothing if some view takes it as it is, or none takes any of its components.
/// There is a fix only for an entity that has a `path`.
std::optional<DrawingAdvice> adviseOnUndrawn(const Program& program, code::WorldKind world,
                                             std::span<const ComponentId> components,
                                             const std::optional<authoring::EntityPath>& path);

/// For the first `Draw.Clear` in the game's views that erases what `basics` has drawn.
std::optional<DrawingAdvice> adviseOnClear(const Program& program);

} // namespace tidepool
