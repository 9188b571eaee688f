#pragma once

#include "core/runtime/inspection/field_address.h"

namespace tidepool {

/// A live edit of the match, by names, so that other code can replay it.
struct RecordedEdit {
    /// Recording files store these numbers.
    enum class Kind : std::uint8_t { Set, Add, Remove, Destroy, Spawn, SetParent, Link, Unlink, SetEdge };

    struct Part {
        FieldAddress address;
        /// Without a type for Remove and Unlink, and for an Add of the defaults.
        Value value;
    };

    Kind kind = Kind::Set;
    /// Null for a singleton, and for Spawn.
    Entity entity;
    /// A component each for Spawn, none for Destroy and SetParent, and one for the rest.
    std::vector<Part> parts;
    Entity parent;
    Entity scene;
    /// Empty for none.
    std::string prefab;
    bool worldPositionStays = false;
    /// No part of the match's state.
    Pedigree pedigree;
    /// For Link.
    std::uint32_t place = edit::Link::last;

    /// Whether its part's address has a target.
    bool isOfEdge() const { return kind >= Kind::Link; }

    /// Of an edit that the match has applied.
    static RecordedEdit of(const LiveEdit& edit, const Program& program);
    /// Nothing if the program has lost what it names.
    std::optional<LiveEdit> in(const Program& program) const;
};

} // namespace tidepool
