#pragma once

#include "core/ir/lower/lowering.h"

namespace tidepool::ir {

/// Runs the indexes of an expression. One that is no place is run whole, and its value is the root.
Path preparePath(Lowering& lowering, const code::Expr& expression);

/// Borrows the value: it is good until the next write. A missing element reads as zero.
Place readPath(Lowering& lowering, const Path& path);
/// Makes the containers on the way unique. A missing element is a temporary that takes the write.
Place claimPath(Lowering& lowering, const Path& path);
void writePath(Lowering& lowering, const Path& path, Place value);

/// The number of elements in an array, text or container.
Place countOf(Lowering& lowering, Place container);
/// The element of a list or array at an index that is known to be in range. To write, a list must be unique.
Place elementAt(Lowering& lowering, Place container, Place index, Use use);

} // namespace tidepool::ir
