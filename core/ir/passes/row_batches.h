#pragma once

#include "core/ir/builder.h"

#include <set>

// For the passes that take a system's rows some hundreds at a time, and go over each batch more than once.

namespace tidepool::ir {

bool isPerEntitySystem(const Function& function);
/// Whether the system reaches the columns of its own row in no other way, if it writes them. No row can then
/// tell whether another has been stored.
bool areColumnsPrivate(const Function& system);
/// The addresses of the singletons that it may change.
std::set<VariableId> writtenSingletonsOf(const Function& system);

/// A copy of the loop, for the rows of one batch.
RowLoop batchOf(Builder& build, const RowLoop& rows);

struct BatchSize {
    std::int64_t fewest;
    std::int64_t most;
};

/// Emits `steps` for one batch after another, until too few rows are left. Those begin at `batch.begin`.
void emitBatches(Builder& build, const RowLoop& rows, const RowLoop& batch, BatchSize size, Block steps);
/// A loop over `count` lanes, counted from 0.
RowLoop laneLoop(Builder& build, Place count);
Place elementOf(Builder& build, Place array, Place index, Use use);

/// Gives a copy of a row's body new variables for those it writes, except `kept`. Else one whose address the
/// original hands to a native would have to stay in memory here too.
void giveOwnVariables(Builder& build, Block& copy, std::optional<VariableId> kept = {});

/// What a row's body runs on its way to `goal`, with an empty scope `marker` in its place and nothing after.
/// Nothing if the goal is elsewhere, or inside a loop.
std::optional<Block> approachTo(const Block& body, const Instruction& goal, Label marker);
/// Replaces the marker, if it is there.
void fillMarker(Block& block, Label marker, const Block& filling);
/// Whether it only tells natives whose row this is.
bool namesRow(const Instruction& instruction);
/// Whether it only seeds the row's random numbers.
bool seedsRow(const Instruction& instruction);

} // namespace tidepool::ir
