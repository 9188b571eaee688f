#pragma once

#include "core/jit/sleef_functions.h"
#include "core/lang/program/operation.h"

namespace tidepool::jit {

/// One operation on scalars of `type`, with none of LLVM's undefined cases.
LLVMValueRef emitOperation(const Emitter& emit, SleefFunctions& sleef, Operation operation, const Type& type,
                           const std::vector<LLVMValueRef>& operands);

LLVMValueRef emitConversion(const Emitter& emit, LLVMValueRef value, const Type& from, const Type& to);

} // namespace tidepool::jit
