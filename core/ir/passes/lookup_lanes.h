#pragma once

#include "core/ir/builder.h"
#include "core/lang/program/program.h"

namespace tidepool::ir {

/// Emits the loops that look up a whole batch's handles. "Lanes" are an array with an element for each row.
class LookupLanes {
public:
    struct Components {
        /// Of ints, which vectors load under a condition as they cannot bytes.
        Place found;
        /// One for each leaf of the lookup's value.
        std::vector<Place> fields;
    };

    /// `count` is the batch's number of rows.
    LookupLanes(Module& module, const Program& program, Builder& build, Place count);

    Place newLanes(const Type& type);

    // Handles are null in the lanes that ask for nothing, and in those beyond the batch.

    Components fetchComponents(Lookup lookup, Place handles);
    /// Gives lanes for each leaf of the matrix. Of its last row, only the last is filled: with 0 if no other
    /// is.
    std::vector<Place> fetchMatrices(const Type& matrix, Place handles);

private:
    Place hasUnknown(Place handles);
    void findEntities(const Lookup& lookup, Place handles);
    /// The body may leave `skip`.
    void forEachLane(Place count, const std::function<void(Place lane, Label skip)>& emitBody);
    Place bitsAt(Place handles, Place lane);
    Place isNonzero(Place number);

    Module& m_module;
    const Program& m_program;
    Builder& m_build;
    Place m_count;

    /// The handles last found, which serve again when the same entities are asked for something else.
    std::optional<Place> m_known;
    /// For each of those that is alive: its lane, and its chunk and row.
    Place m_aliveCount;
    Place m_aliveLanes;
    Place m_links;
};

} // namespace tidepool::ir
