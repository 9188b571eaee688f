#pragma once

#include "core/jit/frame.h"

#include <functional>

namespace tidepool::jit {

/// Each emits its loop around `emitBody`. A main row loop is marked, so that
/// `hasVectorizedRows` can find what became of it.
void emitRowLoop(const Emitter& emit, Frame& frame, const ir::RowLoop& loop,
                 const std::function<void()>& emitBody);
void emitQueryLoop(const Emitter& emit, Frame& frame, const ir::QueryLoop& loop,
                   const std::function<void()>& emitBody);

struct LoopProperty {
    std::string_view name;
    std::optional<unsigned> value;
};

/// Gives properties to the loop that the jump `latch` closes.
void markLoop(const Emitter& emit, LLVMValueRef latch, std::initializer_list<LoopProperty> properties);

/// Asked of an optimised routine.
bool hasVectorizedRows(LLVMValueRef function);

} // namespace tidepool::jit
