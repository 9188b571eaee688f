#include "core/jit/row_loops.h"

#include "core/jit/masked_runs.h"

#include <llvm-c/DebugInfo.h>

#include <algorithm>

namespace tidepool::jit {
namespace {

constexpr std::string_view loopMetadata = "llvm.loop";
constexpr std::string_view rowLoopMark = "tidepool.rows";
/// A loop that stays scalar at first may get another try, for which it must still take one row a round.
constexpr LoopProperty notUnrolled{"llvm.loop.unroll.runtime.disable"};
/// Rows are independent, so the processor overlaps rounds by itself. Several vectors a round would only leave
/// more rows to the scalar loop that follows: all of them, in a small archetype.
constexpr LoopProperty oneVectorARound{"llvm.loop.interleave.count", 1};

/// Emits `for (index = begin; index < end; ++index)`, and gives the jump that closes it.
LLVMValueRef emitCountedLoop(const Emitter& emit, Frame& frame, LLVMValueRef begin, LLVMValueRef end,
                             const std::function<void(LLVMValueRef)>& emitBody)
{
    LLVMBuilderRef builder = emit.builder();
    LLVMValueRef counter = frame.newSlot(emit.integerType(64), "counter");
    LLVMBasicBlockRef test = emit.newBlock("test");
    LLVMBasicBlockRef body = emit.newBlock("body");
    LLVMBasicBlockRef done = emit.newBlock("done");
    LLVMBuildStore(builder, begin, counter);
    LLVMBuildBr(builder, test);

    emit.moveTo(test);
    LLVMValueRef index = emit.load(emit.integerType(64), counter);
    LLVMBuildCondBr(builder, emit.compare(LLVMIntULT, index, end), body, done);

    emit.moveTo(body);
    emitBody(index);
    LLVMBuildStore(builder, LLVMBuildNUWAdd(builder, index, emit.int64(1), ""), counter);
    LLVMValueRef latch = LLVMBuildBr(builder, test);
    emit.moveTo(done);
    return latch;
}

LLVMValueRef toInt64(const Emitter& emit, LLVMValueRef value)
{
    return LLVMBuildZExt(emit.builder(), value, emit.integerType(64), "");
}

std::vector<LLVMValueRef> partsOf(LLVMValueRef node)
{
    std::vector<LLVMValueRef> parts(LLVMGetMDNodeNumOperands(node));
    LLVMGetMDNodeOperands(node, parts.data());
    return parts;
}

bool closesLoopWith(LLVMValueRef jump, std::string_view mark)
{
    LLVMContextRef context = LLVMGetTypeContext(LLVMTypeOf(jump));
    LLVMValueRef loop =
        LLVMGetMetadata(jump, LLVMGetMDKindIDInContext(context, loopMetadata.data(), loopMetadata.size()));
    return loop && std::ranges::any_of(partsOf(loop), [&](LLVMValueRef property) {
               unsigned length = 0;
               const char* name = LLVMGetMDString(partsOf(property).front(), &length);
               return name && std::string_view(name, length) == mark;
           });
}

} // namespace

void emitRowLoop(const Emitter& emit, Frame& frame, const ir::RowLoop& loop,
                 const std::function<void()>& emitBody)
{
    const auto emitRows = [&](const RowRun& run) {
        LLVMValueRef latch = emitCountedLoop(emit, frame, run.begin, run.end, [&](LLVMValueRef row) {
            frame.store(loop.row, row);
            if (loop.mask)
                frame.store(loop.matches, emit.widen(run.includes(emit, row)));
            emitBody();
        });
        if (loop.isMain)
            markLoop(emit, latch, {{rowLoopMark}, notUnrolled, oneVectorARound});
        else
            markLoop(emit, latch, {{"llvm.loop.unroll.disable"}, oneVectorARound});
    };

    const auto emitIncludedRow = [&](LLVMValueRef row) {
        frame.store(loop.row, row);
        frame.store(loop.matches, LLVMConstInt(emit.integerType(8), 1, 0));
        emitBody();
    };

    const RowRun all{toInt64(emit, frame.load(loop.begin)), toInt64(emit, frame.load(loop.end))};
    if (!loop.mask)
        return emitRows(all);
    // Runs take a second copy of the body, which only vectors repay.
    const auto emitRun = loop.isFlat ? std::function(emitRows) : nullptr;
    emitRunsOfMask(emit, frame, frame.load(*loop.mask), all, emitRun, emitIncludedRow);
}

void emitQueryLoop(const Emitter& emit, Frame& frame, const ir::QueryLoop& loop,
                   const std::function<void()>& emitBody)
{
    const auto member = [&](LLVMTypeRef type, LLVMValueRef object, std::size_t offset) {
        return emit.load(type, emit.offset(object, offset));
    };
    LLVMValueRef rows = frame.load(loop.rows);
    LLVMValueRef chunks = member(emit.pointerType(), rows, offsetof(QueryRows, chunks));
    LLVMValueRef count = toInt64(emit, member(emit.integerType(32), rows, offsetof(QueryRows, chunkCount)));
    emitCountedLoop(emit, frame, emit.int64(0), count, [&](LLVMValueRef index) {
        LLVMValueRef chunk = emit.advance(chunks, index, sizeof(QueryChunk));
        LLVMValueRef pointers = member(emit.pointerType(), chunk, offsetof(QueryChunk, pointers));
        frame.store(loop.rowCount, member(emit.integerType(32), chunk, offsetof(QueryChunk, rowCount)));
        for (const auto& [target, slot] : loop.pointers)
            frame.store(target, member(emit.pointerType(), pointers, slot * sizeof(void*)));
        emitBody();
    });
}

void markLoop(const Emitter& emit, LLVMValueRef latch, std::initializer_list<LoopProperty> properties)
{
    LLVMContextRef context = emit.context();
    // A loop's metadata must begin with itself.
    std::vector parts{LLVMTemporaryMDNode(context, nullptr, 0)};
    for (const auto& [name, value] : properties) {
        std::vector words{LLVMMDStringInContext2(context, name.data(), name.size())};
        if (value)
            words.push_back(LLVMValueAsMetadata(LLVMConstInt(emit.integerType(32), *value, 0)));
        parts.push_back(LLVMMDNodeInContext2(context, words.data(), words.size()));
    }
    LLVMMetadataRef loop = LLVMMDNodeInContext2(context, parts.data(), parts.size());
    LLVMMetadataReplaceAllUsesWith(parts[0], loop);
    LLVMSetMetadata(latch, LLVMGetMDKindIDInContext(context, loopMetadata.data(), loopMetadata.size()),
                    LLVMMetadataAsValue(context, loop));
}

bool hasVectorizedRows(LLVMValueRef function)
{
    for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function); block;
         block = LLVMGetNextBasicBlock(block)) {
        LLVMValueRef jump = LLVMGetBasicBlockTerminator(block);
        if (closesLoopWith(jump, rowLoopMark) && closesLoopWith(jump, "llvm.loop.isvectorized"))
            return true;
    }
    return false;
}

} // namespace tidepool::jit
