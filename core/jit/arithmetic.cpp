#include "core/jit/arithmetic.h"

#include <cmath>

namespace tidepool::jit {
namespace {

/// Bools, bytes and narrow enums have no sign.
bool isSigned(const Type& type)
{
    return type.size >= 4;
}

LLVMValueRef isNaN(const Emitter& emit, LLVMValueRef value)
{
    return LLVMBuildFCmp(emit.builder(), LLVMRealUNO, value, value, "");
}

LLVMValueRef divideIntegers(const Emitter& emit, LLVMOpcode opcode, LLVMValueRef left, LLVMValueRef right)
{
    LLVMTypeRef type = LLVMTypeOf(left);
    LLVMValueRef zero = LLVMConstNull(type);
    LLVMValueRef isZero = emit.compare(LLVMIntEQ, right, zero);
    LLVMValueRef isMinusOne = emit.compare(LLVMIntEQ, right, LLVMConstAllOnes(type));
    LLVMValueRef wouldTrap = LLVMBuildOr(emit.builder(), isZero, isMinusOne, "");
    LLVMValueRef result = LLVMBuildBinOp(emit.builder(), opcode, left,
                                         emit.select(wouldTrap, LLVMConstInt(type, 1, 0), right), "");
    if (opcode == LLVMSRem)
        return result;
    return emit.select(isZero, zero, emit.select(isMinusOne, LLVMBuildNeg(emit.builder(), left, ""), result));
}

// Selects, since x86 has no vector form of LLVM's saturating conversion.
LLVMValueRef saturateToInteger(const Emitter& emit, LLVMValueRef value, unsigned bits)
{
    LLVMTypeRef type = emit.integerType(bits);
    const double limit = std::ldexp(1.0, static_cast<int>(bits) - 1);
    const auto holds = [&](LLVMRealPredicate predicate, double bound) {
        return LLVMBuildFCmp(emit.builder(), predicate, value, LLVMConstReal(LLVMTypeOf(value), bound), "");
    };
    const std::uint64_t lowest = std::uint64_t{1} << (bits - 1);
    LLVMValueRef result = LLVMBuildFPToSI(emit.builder(), value, type, "");
    result = emit.select(holds(LLVMRealOGE, limit), LLVMConstInt(type, lowest - 1, 0), result);
    result = emit.select(holds(LLVMRealOLE, -limit), LLVMConstInt(type, lowest, 0), result);
    return emit.select(isNaN(emit, value), LLVMConstNull(type), result);
}

/// The square of a tiny angle is subnormal inside SLEEF, and processors are very slow with those. Such
/// angles, which whatever decays ends up with, go round it: for each of them it gives the angle itself, or 1.
LLVMValueRef sineOrCosine(const Emitter& emit, SleefFunctions& sleef, Operation operation, LLVMValueRef angle)
{
    constexpr double tinyAngle = 0x1p-13;
    LLVMTypeRef type = LLVMTypeOf(angle);
    LLVMValueRef isTiny =
        LLVMBuildFCmp(emit.builder(), LLVMRealOLT, emit.callIntrinsic("llvm.fabs", type, {angle}),
                      LLVMConstReal(type, tinyAngle), "");
    LLVMValueRef harmless = emit.select(isTiny, LLVMConstNull(type), angle);
    if (operation == Operation::Cos)
        return sleef.call("cos", {harmless});
    return emit.select(isTiny, angle, sleef.call("sin", {harmless}));
}

} // namespace

LLVMValueRef emitOperation(const Emitter& emit, SleefFunctions& sleef, Operation operation, const Type& type,
                           const std::vector<LLVMValueRef>& operands)
{
    LLVMBuilderRef builder = emit.builder();
    LLVMValueRef left = operands.front();
    LLVMValueRef right = operands.back();
    LLVMTypeRef scalar = LLVMTypeOf(left);
    const bool isFloat = type.isFloating();

    const auto apply = [&](LLVMOpcode opcode) { return LLVMBuildBinOp(builder, opcode, left, right, ""); };
    const auto intrinsic = [&](std::string_view name) { return emit.callIntrinsic(name, scalar, operands); };
    const auto shift = [&](LLVMOpcode opcode) {
        right = LLVMBuildAnd(builder, right, LLVMConstInt(scalar, type.size * 8 - 1, 0), "");
        return apply(opcode);
    };
    const auto compare = [&](LLVMRealPredicate real, LLVMIntPredicate withSign,
                             LLVMIntPredicate withoutSign) {
        return emit.widen(isFloat ? LLVMBuildFCmp(builder, real, left, right, "")
                                  : emit.compare(isSigned(type) ? withSign : withoutSign, left, right));
    };

    switch (operation) {
    case Operation::Add: return apply(isFloat ? LLVMFAdd : LLVMAdd);
    case Operation::Subtract: return apply(isFloat ? LLVMFSub : LLVMSub);
    case Operation::Multiply: return apply(isFloat ? LLVMFMul : LLVMMul);
    case Operation::Divide: return isFloat ? apply(LLVMFDiv) : divideIntegers(emit, LLVMSDiv, left, right);
    case Operation::Remainder: return divideIntegers(emit, LLVMSRem, left, right);
    case Operation::Negate:
        return isFloat ? LLVMBuildFNeg(builder, left, "") : LLVMBuildNeg(builder, left, "");
    case Operation::Not:
        if (type.kind == TypeKind::Bool)
            return emit.widen(emit.compare(LLVMIntEQ, left, LLVMConstNull(scalar)));
        return LLVMBuildNot(builder, left, "");
    case Operation::And: return apply(LLVMAnd);
    case Operation::Or: return apply(LLVMOr);
    case Operation::Xor: return apply(LLVMXor);
    case Operation::ShiftLeft: return shift(LLVMShl);
    case Operation::ShiftRight: return shift(LLVMAShr);

    case Operation::Equal: return compare(LLVMRealOEQ, LLVMIntEQ, LLVMIntEQ);
    case Operation::NotEqual: return compare(LLVMRealUNE, LLVMIntNE, LLVMIntNE);
    case Operation::Less: return compare(LLVMRealOLT, LLVMIntSLT, LLVMIntULT);
    case Operation::LessEqual: return compare(LLVMRealOLE, LLVMIntSLE, LLVMIntULE);
    case Operation::Greater: return compare(LLVMRealOGT, LLVMIntSGT, LLVMIntUGT);
    case Operation::GreaterEqual: return compare(LLVMRealOGE, LLVMIntSGE, LLVMIntUGE);

    case Operation::Abs: return intrinsic("llvm.fabs");
    case Operation::Floor: return intrinsic("llvm.floor");
    case Operation::Ceil: return intrinsic("llvm.ceil");
    case Operation::Trunc: return intrinsic("llvm.trunc");
    case Operation::Round: return intrinsic("llvm.roundeven");
    case Operation::Sqrt: return intrinsic("llvm.sqrt");
    case Operation::Sin:
    case Operation::Cos: return sineOrCosine(emit, sleef, operation, left);
    case Operation::Tan: return sleef.call("tan", operands);
    case Operation::Asin: return sleef.call("asin", operands);
    case Operation::Acos: return sleef.call("acos", operands);
    case Operation::Atan: return sleef.call("atan", operands);
    case Operation::Atan2: return sleef.call("atan2", operands);
    case Operation::Exp: return sleef.call("exp", operands);
    case Operation::Exp2: return sleef.call("exp2", operands);
    case Operation::Log: return sleef.call("log", operands);
    case Operation::Log2: return sleef.call("log2", operands);
    case Operation::Log10: return sleef.call("log10", operands);
    case Operation::Pow: return sleef.call("pow", operands);
    case Operation::AsInt:
        return emit.select(isNaN(emit, left), LLVMConstInt(emit.integerType(32), 0x7FC00000, 0),
                           LLVMBuildBitCast(builder, left, emit.integerType(32), ""));
    case Operation::AsFloat:
        return LLVMBuildBitCast(builder, left, LLVMFloatTypeInContext(emit.context()), "");
    }
    throw std::logic_error("An unknown operation.");
}

LLVMValueRef emitConversion(const Emitter& emit, LLVMValueRef value, const Type& from, const Type& to)
{
    LLVMBuilderRef builder = emit.builder();
    LLVMTypeRef target = emit.typeOf(to);
    if (from.isFloating() && to.isFloating())
        return LLVMBuildFPCast(builder, value, target, "");
    if (to.isFloating())
        return LLVMBuildCast(builder, isSigned(from) ? LLVMSIToFP : LLVMUIToFP, value, target, "");
    if (from.isFloating())
        value = saturateToInteger(emit, value, to.kind == TypeKind::Long ? 64 : 32);
    return LLVMBuildIntCast2(builder, value, target, isSigned(from) ? 1 : 0, "");
}

} // namespace tidepool::jit
