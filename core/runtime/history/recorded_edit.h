#pragma once

#include "core/runtime/inspection/field_address.h"

namespace tidepool {

/// A live edit of the match, by names, so that other code can replay it.
struct RecordedEdit {
    /// Recording files store these numbers.
    enum class Kind : std::uint8_t { Set, Add, Remove, Destroy, Spawn, SetParent };

    struct Part {
        FieldAddress address;
        /// Without a type for Remove, and for an Add of the defaults.
        Value value;
    };

    Kind kind = Kind::Set;
    /// Null for a singleton, and for Spawn.
    Entity entity;
    /// One for Set, Add and Remove; a component each for Spawn.
    std::vector<Part> parts;
    Entity parent;
    Entity scene;
    /// Empty for none.
    std::string prefab;
    bool worldPositionStays = false;
    /// No part of the match's state.
    Pedigree pedigree;

    /// Of an edit that the match has applied.
    static RecordedEdit of(const LiveEdit& edit, const Program& program);
    /// Nothing if the program has lost what it names.
    std::optional<LiveEdit> in(const Program& program) const;
};

} // namespace tidepool
