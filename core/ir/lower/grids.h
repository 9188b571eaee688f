#pragma once

#include "core/ir/lower/lowering.h"

/// Short cuts through the directory of a bounded grid. Each falls back on `callHelper` where there is none.
namespace tidepool::ir {

/// Points `address` at the cell at `position`, or at null if there is none.
void locateCell(Builder& build, Place address, Place grid, Place position, Use use,
                const Builder::Steps& callHelper);

/// A position from which `advanceThroughGrid` comes to the first.
Place positionBeforeGrid(Builder& build, const Type& gridType);
/// Moves `position` on to the next, and sets whether there was one.
void advanceThroughGrid(Builder& build, Place found, Place grid, Place position,
                        const Builder::Steps& callHelper);

} // namespace tidepool::ir
