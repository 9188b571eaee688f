#include "core/jit/frame.h"

#include <cstring>

namespace tidepool::jit {
namespace {

void describeLoad(LLVMContextRef context, LLVMValueRef load, ir::Variable::Memory memory)
{
    constexpr std::string_view invariant = "invariant.load";
    switch (memory) {
    case ir::Variable::Memory::Plain: break;
    case ir::Variable::Memory::Unchanging:
        LLVMSetMetadata(load, LLVMGetMDKindIDInContext(context, invariant.data(), invariant.size()),
                        LLVMMetadataAsValue(context, LLVMMDNodeInContext2(context, nullptr, 0)));
        break;
    case ir::Variable::Memory::Published: LLVMSetOrdering(load, LLVMAtomicOrderingAcquire); break;
    }
}

} // namespace

Frame::Frame(const Emitter& emit, const ir::Function& function, LLVMValueRef slotsBefore)
    : m_emit(emit),
      m_function(function),
      m_slotBuilder(LLVMCreateBuilderInContext(emit.context())),
      m_slots(function.variables.size())
{
    LLVMPositionBuilderBefore(m_slotBuilder.get(), slotsBefore);
}

LLVMValueRef Frame::addressOf(ir::Place place)
{
    LLVMValueRef base = place.isIndirect ? load(m_function.whole(place.variable)) : slotOf(place.variable);
    return m_emit.offset(base, place.offset);
}

LLVMValueRef Frame::load(ir::Place place)
{
    if (m_function[place.variable].constant.type() && !place.isIndirect)
        return constantAt(place);
    LLVMValueRef value = m_emit.load(m_emit.typeOf(*place.type), addressOf(place));
    if (place.isIndirect)
        describeLoad(m_emit.context(), value, m_function[place.variable].memory);
    return value;
}

void Frame::store(ir::Place place, LLVMValueRef value)
{
    LLVMBuildStore(m_emit.builder(), value, addressOf(place));
}

LLVMValueRef Frame::newSlot(LLVMTypeRef type, const char* name)
{
    return LLVMBuildAlloca(m_slotBuilder.get(), type, name);
}

LLVMValueRef Frame::slotOf(ir::VariableId id)
{
    LLVMValueRef& slot = m_slots[static_cast<std::size_t>(id)];
    if (slot)
        return slot;

    const ir::Variable& variable = m_function[id];
    if (variable.constant.type()) {
        LLVMValueRef bytes = LLVMConstStringInContext2(
            m_emit.context(), reinterpret_cast<const char*>(variable.constant.bytes()), variable.type->size,
            1);
        slot = LLVMAddGlobal(m_emit.module(), LLVMTypeOf(bytes), "");
        LLVMSetInitializer(slot, bytes);
        LLVMSetGlobalConstant(slot, 1);
        LLVMSetLinkage(slot, LLVMPrivateLinkage);
        LLVMSetUnnamedAddress(slot, LLVMGlobalUnnamedAddr);
    } else {
        slot = newSlot(m_emit.typeOf(*variable.type), "");
    }
    LLVMSetAlignment(slot, variable.type->alignment);
    return slot;
}

LLVMValueRef Frame::constantAt(ir::Place place) const
{
    std::uint64_t bits = 0;
    std::memcpy(&bits, m_function[place.variable].constant.bytes() + place.offset, place.type->size);
    LLVMValueRef integer = LLVMConstInt(m_emit.integerType(place.type->size * 8), bits, 0);
    LLVMTypeRef type = m_emit.typeOf(*place.type);
    return type == m_emit.pointerType() ? LLVMConstIntToPtr(integer, type) : LLVMConstBitCast(integer, type);
}

} // namespace tidepool::jit
