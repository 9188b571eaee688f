#pragma once

#include "core/runtime/inspection.h"

#include <functional>
#include <string>

namespace tidepool {

namespace authoring {
class SceneWriter;
}

/// A value that is about to be changed.
struct Former {
    ValueView value;
    /// Its expression, if that may be built upon.
    std::string_view written;
    /// Whose it is, of how many selected entities.
    std::size_t rank = 0;
    std::size_t count = 1;
};

struct Replacement {
    Value value;
    /// What a file is to say. If it is empty, the value is written.
    std::string written;
};

/// Edits are functions, so that one of them can double a number, or turn about one axis, for each
/// entity of a selection.
using ValueChange = std::function<Replacement(const Former&)>;

ValueChange setTo(Value value, std::string written = {});

/// What the user asks of a value, whether that is in a file or in a running game.
struct FieldEdit {
    /// Leads to the part that changes. The others stay as they are by then, which may not be as they were
    /// shown.
    FieldPath path;
    ValueChange change;
    /// Declares in the game what the new text needs. May be empty.
    std::function<void(authoring::SceneWriter&)> prepare;

    /// What the part becomes. Nothing if the value has no such part.
    std::optional<Replacement> replacementIn(const Former& whole) const;
    /// The whole value afterwards.
    Value appliedTo(ValueView whole) const;
};

} // namespace tidepool
