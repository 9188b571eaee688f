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
          m_scattered(frame.newSlot(emit.integerType(64), "scattered")),
          m_runBegin(frame.newSlot(emit.integerType(64), "runBegin")),
          m_runEnd(frame.newSlot(emit.integerType(64), "runEnd"))
    {
        LLVMSetAlignment(m_marks, 16);
        set(m_nextWord, LLVMBuildAnd(builder(), rows.begin, emit.int64(-std::uint64_t{rowsPerMaskWord}), ""));
        set(m_firstMarked, emit.int64(0));
        set(m_scattered, emit.int64(0));
    }

    /// Goes to `done` if there is no further run.
    RowRun next(LLVMBasicBlockRef done) const
    {
        LLVMBasicBlockRef again = m_emit.newBlock("again");
        LLVMBasicBlockRef oneRow = m_emit.newBlock("oneRow");
        LLVMBasicBlockRef manyRows = m_emit.newBlock("manyRows");
        LLVMBasicBlockRef found = m_emit.newBlock("found");
        enter(again);
        leaveUnless(m_emit.compare(LLVMIntEQ, get(m_scattered), m_emit.int64(0)), oneRow);
        leaveUnless(hasMoreWords(), done);
        set(m_firstMarked, get(m_nextWord));
        leaveUnless(isScattered(nextWord()), manyRows);
        set(m_scattered, nextWord());
        skipWord();
        LLVMBuildBr(builder(), again);

        m_emit.moveTo(oneRow);
        takeScatteredRow();
        LLVMBuildBr(builder(), found);

        m_emit.moveTo(manyRows);
        markWord();
        leaveUnless(hasMoreWords(), found);
        leaveUnless(m_emit.compare(LLVMIntULT, markCount(), m_emit.int64(longestRun)), found);
        markLoop(m_emit, LLVMBuildCondBr(builder(), isScattered(nextWord()), found, manyRows),
                 {{"llvm.loop.unroll.disable"}});

        m_emit.moveTo(found);
        return {m_emit.callIntrinsic("llvm.umax", wordType(), {get(m_runBegin), m_rows.begin}),
                m_emit.callIntrinsic("llvm.umin", wordType(), {get(m_runEnd), m_rows.end}), m_marks,
                get(m_firstMarked)};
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

    void takeScatteredRow() const
    {
        LLVMValueRef left = get(m_scattered);
        LLVMValueRef lowest =
            m_emit.callIntrinsic("llvm.cttz", wordType(), {left, LLVMConstAllOnes(m_emit.integerType(1))});
        set(m_scattered,
            LLVMBuildAnd(builder(), left, LLVMBuildSub(builder(), left, m_emit.int64(1), ""), ""));
        set(m_emit.advance(m_marks, lowest), LLVMConstAllOnes(m_emit.integerType(8)));
        set(m_runBegin, sum(get(m_firstMarked), lowest));
        set(m_runEnd, sum(get(m_runBegin), m_emit.int64(1)));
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
        set(m_runBegin, get(m_firstMarked));
        set(m_runEnd, get(m_nextWord));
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
    LLVMValueRef m_runBegin;
    LLVMValueRef m_runEnd;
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
                    const std::function<void(const RowRun&)>& emitRun)
{
    const RunFinder runs(emit, frame, mask, rows);
    LLVMBasicBlockRef next = emit.newBlock("next");
    LLVMBasicBlockRef done = emit.newBlock("done");
    LLVMBuildBr(emit.builder(), next);
    emit.moveTo(next);
    emitRun(runs.next(done));
    LLVMBuildBr(emit.builder(), next);
    emit.moveTo(done);
}

} // namespace tidepool::jit
