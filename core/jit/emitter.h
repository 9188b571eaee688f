#pragma once

#include "core/ecs/values/type.h"
#include "core/jit/llvm_handles.h"

#include <string_view>
#include <vector>

namespace tidepool::jit {

/// An LLVM module and a builder on it, with the small things that every part of translation needs.
class Emitter {
public:
    explicit Emitter(LLVMModuleRef module);

    LLVMContextRef context() const { return m_context; }
    LLVMModuleRef module() const { return m_module; }
    LLVMBuilderRef builder() const { return m_builder.get(); }

    LLVMTypeRef integerType(unsigned bits) const { return LLVMIntTypeInContext(m_context, bits); }
    LLVMTypeRef pointerType() const { return LLVMPointerTypeInContext(m_context, 0); }
    /// A scalar as itself, with a bool as a byte; text and containers as pointers; all else as bytes.
    LLVMTypeRef typeOf(const Type& type) const;
    LLVMValueRef int64(std::uint64_t value) const { return LLVMConstInt(integerType(64), value, 0); }

    LLVMValueRef load(LLVMTypeRef type, LLVMValueRef address) const;
    /// `base` plus `index` times `stride` bytes.
    LLVMValueRef advance(LLVMValueRef base, LLVMValueRef index, std::size_t stride = 1) const;
    LLVMValueRef offset(LLVMValueRef base, std::size_t bytes) const;
    LLVMValueRef compare(LLVMIntPredicate predicate, LLVMValueRef left, LLVMValueRef right) const;
    LLVMValueRef select(LLVMValueRef condition, LLVMValueRef whenTrue, LLVMValueRef whenFalse) const;
    /// From LLVM's one-bit truth to our bool.
    LLVMValueRef widen(LLVMValueRef truth) const;
    LLVMValueRef call(LLVMValueRef function, std::vector<LLVMValueRef> arguments) const;
    /// Calls one of LLVM's intrinsics that is overloaded on a single type.
    LLVMValueRef callIntrinsic(std::string_view name, LLVMTypeRef type,
                               std::vector<LLVMValueRef> arguments) const;

    /// Declares a function that throws nothing. A null `result` is void.
    LLVMValueRef addFunction(const std::string& name, LLVMTypeRef result,
                             std::vector<LLVMTypeRef> parameters) const;
    void forbidInlining(LLVMValueRef function) const;
    /// `index` counts parameters from 1.
    void addAttribute(LLVMValueRef function, std::string_view name,
                      LLVMAttributeIndex index = LLVMAttributeFunctionIndex, std::uint64_t value = 0) const;
    static void removeAttribute(LLVMValueRef function, std::string_view name);
    LLVMAttributeRef textAttribute(std::string_view name, std::string_view value) const;

    LLVMBasicBlockRef newBlock(const char* name) const;
    void moveTo(LLVMBasicBlockRef block) const;

private:
    LLVMModuleRef m_module;
    LLVMContextRef m_context;
    BuilderHandle m_builder;
};

} // namespace tidepool::jit
