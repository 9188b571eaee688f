#include "core/jit/emitter.h"

#include "core/ir/ir.h"

namespace tidepool::jit {

Emitter::Emitter(LLVMModuleRef module)
    : m_module(module),
      m_context(LLVMGetModuleContext(module)),
      m_builder(LLVMCreateBuilderInContext(m_context))
{}

LLVMTypeRef Emitter::typeOf(const Type& type) const
{
    if (&type == &ir::addressType() || type.isOnHeap())
        return pointerType();
    if (type.kind == TypeKind::Float)
        return LLVMFloatTypeInContext(m_context);
    if (type.kind == TypeKind::Double)
        return LLVMDoubleTypeInContext(m_context);
    return type.isScalar() ? integerType(type.size * 8) : LLVMArrayType2(integerType(8), type.size);
}

LLVMValueRef Emitter::load(LLVMTypeRef type, LLVMValueRef address) const
{
    return LLVMBuildLoad2(builder(), type, address, "");
}

LLVMValueRef Emitter::advance(LLVMValueRef base, LLVMValueRef index, std::size_t stride) const
{
    return LLVMBuildInBoundsGEP2(builder(), LLVMArrayType2(integerType(8), stride), base, &index, 1, "");
}

LLVMValueRef Emitter::offset(LLVMValueRef base, std::size_t bytes) const
{
    return bytes == 0 ? base : advance(base, int64(bytes));
}

LLVMValueRef Emitter::compare(LLVMIntPredicate predicate, LLVMValueRef left, LLVMValueRef right) const
{
    return LLVMBuildICmp(builder(), predicate, left, right, "");
}

LLVMValueRef Emitter::select(LLVMValueRef condition, LLVMValueRef whenTrue, LLVMValueRef whenFalse) const
{
    return LLVMBuildSelect(builder(), condition, whenTrue, whenFalse, "");
}

LLVMValueRef Emitter::widen(LLVMValueRef truth) const
{
    return LLVMBuildZExt(builder(), truth, integerType(8), "");
}

LLVMValueRef Emitter::call(LLVMValueRef function, std::vector<LLVMValueRef> arguments) const
{
    return LLVMBuildCall2(builder(), LLVMGlobalGetValueType(function), function, arguments.data(),
                          arguments.size(), "");
}

LLVMValueRef Emitter::callIntrinsic(std::string_view name, LLVMTypeRef type,
                                    std::vector<LLVMValueRef> arguments) const
{
    const unsigned id = LLVMLookupIntrinsicID(name.data(), name.size());
    return call(LLVMGetIntrinsicDeclaration(m_module, id, &type, 1), std::move(arguments));
}

LLVMValueRef Emitter::addFunction(const std::string& name, LLVMTypeRef result,
                                  std::vector<LLVMTypeRef> parameters) const
{
    LLVMTypeRef type = LLVMFunctionType(result ? result : LLVMVoidTypeInContext(m_context), parameters.data(),
                                        parameters.size(), 0);
    LLVMValueRef function = LLVMAddFunction(m_module, name.c_str(), type);
    addAttribute(function, "nounwind");
    // C++ expects its caller to widen a narrow argument.
    for (unsigned index = 0; index < parameters.size(); ++index) {
        if (parameters[index] == integerType(8) || parameters[index] == integerType(16))
            addAttribute(function, "zeroext", index + 1);
    }
    return function;
}

void Emitter::forbidInlining(LLVMValueRef function) const
{
    removeAttribute(function, "alwaysinline");
    addAttribute(function, "noinline");
}

void Emitter::addAttribute(LLVMValueRef function, std::string_view name, LLVMAttributeIndex index,
                           std::uint64_t value) const
{
    const unsigned kind = LLVMGetEnumAttributeKindForName(name.data(), name.size());
    LLVMAddAttributeAtIndex(function, index, LLVMCreateEnumAttribute(m_context, kind, value));
}

void Emitter::removeAttribute(LLVMValueRef function, std::string_view name)
{
    LLVMRemoveEnumAttributeAtIndex(function, LLVMAttributeFunctionIndex,
                                   LLVMGetEnumAttributeKindForName(name.data(), name.size()));
}

LLVMAttributeRef Emitter::textAttribute(std::string_view name, std::string_view value) const
{
    return LLVMCreateStringAttribute(m_context, name.data(), name.size(), value.data(), value.size());
}

LLVMBasicBlockRef Emitter::newBlock(const char* name) const
{
    return LLVMAppendBasicBlockInContext(m_context, LLVMGetBasicBlockParent(LLVMGetInsertBlock(builder())),
                                         name);
}

void Emitter::moveTo(LLVMBasicBlockRef block) const
{
    // Blocks stay in source order, so that unoptimised code mostly falls through.
    if (LLVMBasicBlockRef current = LLVMGetInsertBlock(builder()))
        LLVMMoveBasicBlockAfter(block, current);
    LLVMPositionBuilderAtEnd(builder(), block);
}

} // namespace tidepool::jit
