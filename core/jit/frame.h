#pragma once

#include "core/ir/ir.h"
#include "core/jit/emitter.h"

namespace tidepool::jit {

/// Where one function's variables live. Each is a slot on the stack, reached only a scalar at a
/// time, which is the form that LLVM turns into registers.
class Frame {
public:
    /// Slots are made on demand, just before the instruction `slotsBefore`.
    Frame(const Emitter& emit, const ir::Function& function, LLVMValueRef slotsBefore);

    LLVMValueRef addressOf(ir::Place place);
    LLVMValueRef load(ir::Place place);
    void store(ir::Place place, LLVMValueRef value);
    /// A slot for the translation's own use.
    LLVMValueRef newSlot(LLVMTypeRef type, const char* name);

private:
    LLVMValueRef slotOf(ir::VariableId id);
    LLVMValueRef constantAt(ir::Place place) const;

    const Emitter& m_emit;
    const ir::Function& m_function;
    BuilderHandle m_slotBuilder;
    std::vector<LLVMValueRef> m_slots;
};

} // namespace tidepool::jit
