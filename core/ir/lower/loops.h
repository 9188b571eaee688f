#pragma once

#include "core/ir/lower/lowering.h"

namespace tidepool::ir {

/// `previous` is the statement before the loop, or null.
void lowerLoop(Lowering& lowering, const code::Loop& loop, SourceRange range, const code::Stmt* previous);
void lowerForEach(Lowering& lowering, const code::ForEach& loop, SourceRange range);
void lowerQueryLoop(Lowering& lowering, const code::ForEachRow& loop, SourceRange range);
void lowerSort(Lowering& lowering, const code::Sort& sort, SourceRange range);

/// A loop over the rows [begin, end), with no body or components yet.
RowLoop makeRowLoop(Lowering& lowering, Place begin, Place end, const Type& entityType);
/// Makes `variable` stand for the row's value of one component parameter.
void addRowComponent(Lowering& lowering, RowLoop& loop, const code::Variable& variable,
                     std::size_t parameter);

} // namespace tidepool::ir
