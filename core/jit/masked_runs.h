#pragma once

#include "core/jit/frame.h"

#include <functional>

namespace tidepool::jit {

/// The rows [begin, end) of a chunk, as 64-bit numbers.
struct RowRun {
    LLVMValueRef begin;
    LLVMValueRef end;
    /// With a mask: a byte for each row from `firstMarked` on, negative if the mask includes it.
    LLVMValueRef marks = nullptr;
    LLVMValueRef firstMarked = nullptr;

    LLVMValueRef includes(const Emitter& emit, LLVMValueRef row) const;
};

/// Emits a loop that covers what a row mask includes of `rows`, in order. Where its rows are many, a run is
/// some hundreds long, with a mark for each that vectors load as they do a column. Where they are few, each
/// goes alone, as all do if `emitRun` is empty.
void emitRunsOfMask(const Emitter& emit, Frame& frame, LLVMValueRef mask, const RowRun& rows,
                    const std::function<void(const RowRun&)>& emitRun,
                    const std::function<void(LLVMValueRef row)>& emitIncludedRow);

} // namespace tidepool::jit
