#include "core/jit/masked_runs.h"

#include "core/ecs/storage/row_mask.h"
#include "core/jit/row_loops.h"

namespace tidepool::jit {
namespace {

/// A mask word with no more rows than this is faster gone through row by row than in whole vectors.
constexpr std::uint64_t mostScatteredRows = 8;
constexpr std::uint64_t longestRun = std::uint64_t{8} * rowsPerMaskWord;

/// Emits the code that finds one run after another.
class RunFinder {
public:
    RunFinder(const Emitter& emit, Frame& frame, LLVMValueRef mask, const RowRun& rows)
        : m_emit(emit),
          m_mask(mask),
          m_rows(rows),
          m_marks(frame.newSlot(LLVMArrayType2(emit.integerType(8), longestRun), "marks")),
          m_nextWord(frame.newSlot(emit.integerType(64), "nextWord")),
          m_firstMarked(frame.newSlot(emit.integerType(64), "firstMarked")),
          m_scattered(frame.newSlot(emit.integerType(64), "scattered"))
    {
        LLVMSetAlignment(m_marks, 16);
        set(m_nextWord, LLVMBuildAnd(builder(), rows.begin, emit.int64(-std::uint64_t{rowsPerMaskWord}), ""));
    }

    void emitAll(const std::function<void(const RowRun&)>& emitRun,
                 const std::function<void(LLVMValueRef)>& emitIncludedRow) const
    {
        LLVMBasicBlockRef again = m_emit.newBlock("again");
        LLVMBasicBlockRef done = m_emit.newBlock("done");
        enter(again);
        leaveUnless(hasMoreWords(), done);
        set(m_firstMarked, get(m_nextWord));
        if (emitRun) {
            LLVMBasicBlockRef manyRows = m_emit.newBlock("manyRows");
            LLVMBasicBlockRef fewRows = m_emit.newBlock("fewRows");
            LLVMBuildCondBr(builder(), isScattered(nextWord()), fewRows, manyRows);
            m_emit.moveTo(manyRows);
            emitRun(markRun(manyRows));
            LLVMBuildBr(builder(), again);
            m_emit.moveTo(fewRows);
        }
        emitScatteredRows(emitIncludedRow, again);
        m_emit.moveTo(done);
    }

private:
    LLVMBuilderRef builder() const { return m_emit.builder(); }
    LLVMTypeRef wordType() const { return m_emit.integerType(64); }
    LLVMValueRef get(LLVMValueRef slot) const { return m_emit.load(wordType(), slot); }
    void set(LLVMValueRef slot, LLVMValueRef value) const { LLVMBuildStore(builder(), value, slot); }
    LLVMValueRef sum(LLVMValueRef left, LLVMValueRef right) const
    {
        return LLVMBuildNUWAdd(builder(), left, right, "");
    }

    void enter(LLVMBasicBlockRef block) const
    {
        LLVMBuildBr(builder(), block);
        m_emit.moveTo(block);
    }

    void leaveUnless(LLVMValueRef condition, LLVMBasicBlockRef otherwise) const
    {
        LLVMBasicBlockRef onward = m_emit.newBlock("onward");
        LLVMBuildCondBr(builder(), condition, onward, otherwise);
        m_emit.moveTo(onward);
    }

    LLVMValueRef hasMoreWords() const { return m_emit.compare(LLVMIntULT, get(m_nextWord), m_rows.end); }
    LLVMValueRef markCount() const
    {
        return LLVMBuildSub(builder(), get(m_nextWord), get(m_firstMarked), "");
    }
    void skipWord() const { set(m_nextWord, sum(get(m_nextWord), m_emit.int64(rowsPerMaskWord))); }

    LLVMValueRef nextWord() const
    {
        LLVMValueRef index = LLVMBuildUDiv(builder(), get(m_nextWord), m_emit.int64(rowsPerMaskWord), "");
        return get(m_emit.advance(m_mask, index, sizeof(std::uint64_t)));
    }

    LLVMValueRef isScattered(LLVMValueRef word) const
    {
        return m_emit.compare(LLVMIntULE, m_emit.callIntrinsic("llvm.ctpop", wordType(), {word}),
                              m_emit.int64(mostScatteredRows));
    }

    /// Goes through one word, and then to `after`.
    void emitScatteredRows(const std::function<void(LLVMValueRef)>& emitIncludedRow,
                           LLVMBasicBlockRef after) const
    {
        LLVMBasicBlockRef next = m_emit.newBlock("nextRow");
        set(m_scattered, nextWord());
        skipWord();
        enter(next);
        LLVMValueRef left = get(m_scattered);
        leaveUnless(m_emit.compare(LLVMIntNE, left, m_emit.int64(0)), after);
        set(m_scattered,
            LLVMBuildAnd(builder(), left, LLVMBuildSub(builder(), left, m_emit.int64(1), ""), ""));
        LLVMValueRef row =
            sum(get(m_firstMarked), m_emit.callIntrinsic("llvm.cttz", wordType(),
                                                         {left, LLVMConstAllOnes(m_emit.integerType(1))}));
        leaveUnless(m_emit.compare(LLVMIntUGE, row, m_rows.begin), next);
        leaveUnless(m_emit.compare(LLVMIntULT, row, m_rows.end), after);
        emitIncludedRow(row);
        LLVMBuildBr(builder(), next);
    }

    /// Takes words for as long as their rows are many. `start` is the current block.
    RowRun markRun(LLVMBasicBlockRef start) const
    {
        LLVMBasicBlockRef marked = m_emit.newBlock("marked");
        markWord();
        leaveUnless(hasMoreWords(), marked);
        leaveUnless(m_emit.compare(LLVMIntULT, markCount(), m_emit.int64(longestRun)), marked);
        markLoop(m_emit, LLVMBuildCondBr(builder(), isScattered(nextWord()), marked, start),
                 {{"llvm.loop.unroll.disable"}});
        m_emit.moveTo(marked);
        return {m_emit.callIntrinsic("llvm.umax", wordType(), {get(m_firstMarked), m_rows.begin}),
                m_emit.callIntrinsic("llvm.umin", wordType(), {get(m_nextWord), m_rows.end}), m_marks,
                get(m_firstMarked)};
    }

    void markWord() const
    {
        const auto oneForEachRow = [&](unsigned bits) {
            return LLVMVectorType(m_emit.integerType(bits), rowsPerMaskWord);
        };
        LLVMValueRef bits = LLVMBuildBitCast(builder(), nextWord(), oneForEachRow(1), "");
        LLVMValueRef marks = LLVMBuildSExt(builder(), bits, oneForEachRow(8), "");
        LLVMSetAlignment(LLVMBuildStore(builder(), marks, m_emit.advance(m_marks, markCount())), 16);
        skipWord();
    }

    const Emitter& m_emit;
    LLVMValueRef m_mask;
    RowRun m_rows;
    LLVMValueRef m_marks;
    /// The first row of the word to look at next.
    LLVMValueRef m_nextWord;
    LLVMValueRef m_firstMarked;
    /// What is left of a word whose rows go one by one.
    LLVMValueRef m_scattered;
};

} // namespace

LLVMValueRef RowRun::includes(const Emitter& emit, LLVMValueRef row) const
{
    LLVMTypeRef byte = emit.integerType(8);
    LLVMValueRef mark =
        emit.load(byte, emit.advance(marks, LLVMBuildSub(emit.builder(), row, firstMarked, "")));
    return emit.compare(LLVMIntSLT, mark, LLVMConstNull(byte));
}

void emitRunsOfMask(const Emitter& emit, Frame& frame, LLVMValueRef mask, const RowRun& rows,
                    const std::function<void(const RowRun&)>& emitRun,
                    const std::function<void(LLVMValueRef)>& emitIncludedRow)
{
    RunFinder(emit, frame, mask, rows).emitAll(emitRun, emitIncludedRow);
}

} // namespace tidepool::jit
