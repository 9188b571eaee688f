#include "core/jit/row_loops.h"

#include <llvm-c/DebugInfo.h>

#include <algorithm>

namespace tidepool::jit {
namespace {

constexpr std::string_view loopMetadata = "llvm.loop";
constexpr std::string_view rowLoopMark = "tidepool.rows";
/// A loop that stays scalar at first may get another try, for which it must still take one row a round.
constexpr std::string_view notUnrolled = "llvm.loop.unroll.runtime.disable";
constexpr std::uint64_t rowsPerWord = 64;
/// A mask word with no more rows than this is faster gone through row by row than in whole vectors.
constexpr std::uint64_t mostScatteredRows = 8;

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

/// On halves of the word, so that a vector holds as many of these tests as it does floats.
LLVMValueRef isRowIn(const Emitter& emit, LLVMValueRef word, LLVMValueRef row)
{
    LLVMBuilderRef builder = emit.builder();
    const auto narrow = [&](LLVMValueRef value) {
        return LLVMBuildTrunc(builder, value, emit.integerType(32), "");
    };
    const auto bitsOfRow = [&](std::uint64_t bits) {
        return LLVMBuildAnd(builder, narrow(row), narrow(emit.int64(bits)), "");
    };
    LLVMValueRef half = emit.select(emit.compare(LLVMIntEQ, bitsOfRow(32), narrow(emit.int64(0))),
                                    narrow(word), narrow(LLVMBuildLShr(builder, word, emit.int64(32), "")));
    return LLVMBuildTrunc(builder, LLVMBuildLShr(builder, half, bitsOfRow(31), ""), emit.integerType(1), "");
}

/// Emits a loop over runs of rows that cover a mask word: all of it at once, or else each of its few rows.
/// Runs are counted from the word's first row. Both kinds share the code of `emitRun`.
void emitRunsOfWord(const Emitter& emit, Frame& frame, LLVMValueRef word,
                    const std::function<void(LLVMValueRef first, LLVMValueRef last)>& emitRun)
{
    LLVMBuilderRef builder = emit.builder();
    LLVMTypeRef type = emit.integerType(64);
    LLVMValueRef isScattered = emit.compare(LLVMIntULE, emit.callIntrinsic("llvm.ctpop", type, {word}),
                                            emit.int64(mostScatteredRows));
    LLVMValueRef rowsLeft = frame.newSlot(type, "rowsLeft");
    LLVMBasicBlockRef test = emit.newBlock("test");
    LLVMBasicBlockRef some = emit.newBlock("some");
    LLVMBasicBlockRef done = emit.newBlock("done");
    LLVMBuildStore(builder, word, rowsLeft);
    LLVMBuildBr(builder, test);

    emit.moveTo(test);
    LLVMValueRef left = emit.load(type, rowsLeft);
    LLVMBuildCondBr(builder, emit.compare(LLVMIntNE, left, emit.int64(0)), some, done);

    emit.moveTo(some);
    LLVMValueRef lowest =
        emit.callIntrinsic("llvm.cttz", type, {left, LLVMConstAllOnes(emit.integerType(1))});
    LLVMValueRef others = LLVMBuildAnd(builder, left, LLVMBuildSub(builder, left, emit.int64(1), ""), "");
    LLVMBuildStore(builder, emit.select(isScattered, others, emit.int64(0)), rowsLeft);
    emitRun(emit.select(isScattered, lowest, emit.int64(0)),
            emit.select(isScattered, LLVMBuildNUWAdd(builder, lowest, emit.int64(1), ""),
                        emit.int64(rowsPerWord)));
    LLVMBuildBr(builder, test);
    emit.moveTo(done);
}

std::vector<LLVMValueRef> partsOf(LLVMValueRef node)
{
    std::vector<LLVMValueRef> parts(LLVMGetMDNodeNumOperands(node));
    LLVMGetMDNodeOperands(node, parts.data());
    return parts;
}

bool closesRowLoop(LLVMValueRef jump)
{
    LLVMContextRef context = LLVMGetTypeContext(LLVMTypeOf(jump));
    LLVMValueRef loop =
        LLVMGetMetadata(jump, LLVMGetMDKindIDInContext(context, loopMetadata.data(), loopMetadata.size()));
    return loop && std::ranges::any_of(partsOf(loop), [](LLVMValueRef property) {
               unsigned length = 0;
               const char* name = LLVMGetMDString(partsOf(property).front(), &length);
               return name && std::string_view(name, length) == rowLoopMark;
           });
}

bool worksOnVectors(LLVMBasicBlockRef block)
{
    for (LLVMValueRef at = LLVMGetFirstInstruction(block); at; at = LLVMGetNextInstruction(at)) {
        LLVMValueRef subject = LLVMIsAStoreInst(at) ? LLVMGetOperand(at, 0) : at;
        if (LLVMGetTypeKind(LLVMTypeOf(subject)) == LLVMVectorTypeKind)
            return true;
    }
    return false;
}

} // namespace

void emitRowLoop(const Emitter& emit, Frame& frame, const ir::RowLoop& loop,
                 const std::function<void()>& emitBody)
{
    LLVMBuilderRef builder = emit.builder();
    const auto emitRows = [&](LLVMValueRef first, LLVMValueRef last, LLVMValueRef word) {
        LLVMValueRef latch = emitCountedLoop(emit, frame, first, last, [&](LLVMValueRef row) {
            frame.store(loop.row, row);
            if (word)
                frame.store(loop.matches, emit.widen(isRowIn(emit, word, row)));
            emitBody();
        });
        if (loop.isMain)
            markLoop(emit, latch, {rowLoopMark, notUnrolled});
    };

    LLVMValueRef begin = toInt64(emit, frame.load(loop.begin));
    LLVMValueRef end = toInt64(emit, frame.load(loop.end));
    if (!loop.mask) {
        emitRows(begin, end, nullptr);
        return;
    }

    LLVMValueRef mask = frame.load(*loop.mask);
    LLVMValueRef wordSize = emit.int64(rowsPerWord);
    LLVMValueRef firstWord = LLVMBuildUDiv(builder, begin, wordSize, "");
    LLVMValueRef endWord =
        LLVMBuildUDiv(builder, LLVMBuildAdd(builder, end, emit.int64(rowsPerWord - 1), ""), wordSize, "");
    emitCountedLoop(emit, frame, firstWord, endWord, [&](LLVMValueRef index) {
        LLVMValueRef word = emit.load(emit.integerType(64), emit.advance(mask, index, sizeof(std::uint64_t)));
        LLVMValueRef base = LLVMBuildNUWMul(builder, index, wordSize, "");
        const auto clip = [&](std::string_view how, LLVMValueRef row, LLVMValueRef bound) {
            return emit.callIntrinsic(how, emit.integerType(64),
                                      {LLVMBuildNUWAdd(builder, base, row, ""), bound});
        };
        emitRunsOfWord(emit, frame, word, [&](LLVMValueRef first, LLVMValueRef last) {
            emitRows(clip("llvm.umax", first, begin), clip("llvm.umin", last, end), word);
        });
    });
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

void markLoop(const Emitter& emit, LLVMValueRef latch, std::initializer_list<std::string_view> properties)
{
    LLVMContextRef context = emit.context();
    // A loop's metadata must begin with itself.
    std::vector parts{LLVMTemporaryMDNode(context, nullptr, 0)};
    for (const std::string_view property : properties) {
        LLVMMetadataRef name = LLVMMDStringInContext2(context, property.data(), property.size());
        parts.push_back(LLVMMDNodeInContext2(context, &name, 1));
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
        if (closesRowLoop(LLVMGetBasicBlockTerminator(block)) && worksOnVectors(block))
            return true;
    }
    return false;
}

} // namespace tidepool::jit
