#include "core/jit/translate.h"

#include "core/jit/arithmetic.h"
#include "core/jit/row_loops.h"

#include <algorithm>
#include <utility>

namespace tidepool::jit {
namespace {

/// Emits each kind of instruction. After each, the builder is in a block that is still open.
class Translator {
public:
    Translator(const Emitter& emit, Callees& callees, SleefFunctions& sleef, Frame& frame, LLVMValueRef state)
        : m_emit(emit),
          m_builder(emit.builder()),
          m_callees(callees),
          m_sleef(sleef),
          m_frame(frame),
          m_state(state)
    {}

    void operator()(const ir::Block& block)
    {
        for (const ir::Instruction& instruction : block)
            std::visit(*this, instruction);
    }

    void operator()(const ir::Copy& copy)
    {
        const Type& type = *copy.target.type;
        if (type.kind == TypeKind::Array)
            LLVMBuildMemCpy(m_builder, m_frame.addressOf(copy.target), type.alignment,
                            m_frame.addressOf(copy.source), type.alignment, m_emit.int64(type.size));
        else
            m_frame.store(copy.target, m_frame.load(copy.source));
    }

    void operator()(const ir::Compute& compute)
    {
        std::vector<LLVMValueRef> operands;
        operands.reserve(compute.operands.size());
        for (const ir::Place operand : compute.operands)
            operands.push_back(m_frame.load(operand));
        m_frame.store(compute.target, emitOperation(m_emit, m_sleef, compute.operation,
                                                    *compute.operands.front().type, operands));
    }

    void operator()(const ir::Convert& convert)
    {
        LLVMValueRef source = m_frame.load(convert.source);
        m_frame.store(convert.target,
                      emitConversion(m_emit, source, *convert.source.type, *convert.target.type));
    }

    void operator()(const ir::Locate& locate)
    {
        LLVMValueRef address = m_frame.addressOf(locate.place);
        if (locate.index)
            address = m_emit.advance(address, m_frame.load(*locate.index), locate.place.type->size);
        m_frame.store(locate.target, address);
    }

    void operator()(const ir::Probe& probe)
    {
        m_frame.store(probe.target, m_emit.widen(answer(probe.question, m_frame.load(probe.subject))));
    }

    void operator()(const ir::Call& call)
    {
        std::vector<LLVMValueRef> arguments{m_state};
        for (const auto& [place, byAddress] : call.arguments)
            arguments.push_back(byAddress ? m_frame.addressOf(place) : m_frame.load(place));
        LLVMValueRef result = m_emit.call(m_callees.of(call), std::move(arguments));
        if (call.result)
            m_frame.store(*call.result, result);
    }

    void operator()(const ir::Lookup&) { throw std::logic_error("A lookup was not expanded."); }
    void operator()(const ir::RunBlock&) { throw std::logic_error("A block was not inlined."); }

    void operator()(const ir::Resume& resume)
    {
        LLVMBasicBlockRef start = m_emit.newBlock("begin");
        m_resume = LLVMBuildSwitch(m_builder, m_frame.load(resume.point), start, 0);
        m_emit.moveTo(start);
    }

    void operator()(const ir::Suspend& suspend)
    {
        LLVMBasicBlockRef resumed = m_emit.newBlock("resumed");
        LLVMBuildRetVoid(m_builder);
        LLVMAddCase(m_resume, LLVMConstInt(m_emit.integerType(32), suspend.point, 0), resumed);
        m_emit.moveTo(resumed);
    }

    void operator()(const ir::If& branch)
    {
        LLVMValueRef condition = m_frame.load(branch.condition);
        LLVMBasicBlockRef after = m_emit.newBlock("after");
        LLVMBasicBlockRef whenTrue = branch.whenTrue.empty() ? after : m_emit.newBlock("then");
        LLVMBasicBlockRef whenFalse = branch.whenFalse.empty() ? after : m_emit.newBlock("else");
        LLVMBuildCondBr(m_builder, m_emit.compare(LLVMIntNE, condition, LLVMConstNull(LLVMTypeOf(condition))),
                        whenTrue, whenFalse);
        if (whenTrue != after)
            emitInto(whenTrue, branch.whenTrue, after);
        if (whenFalse != after)
            emitInto(whenFalse, branch.whenFalse, after);
        m_emit.moveTo(after);
    }

    void operator()(const ir::Scope& scope)
    {
        m_scopes.push_back({scope.label});
        (*this)(scope.body);
        if (LLVMBasicBlockRef end = m_scopes.back().end) {
            LLVMBuildBr(m_builder, end);
            m_emit.moveTo(end);
        }
        m_scopes.pop_back();
    }

    void operator()(const ir::Leave& leave)
    {
        OpenScope& scope = *std::find_if(m_scopes.rbegin(), m_scopes.rend(),
                                         [&](const OpenScope& open) { return open.label == leave.label; });
        if (!scope.end)
            scope.end = m_emit.newBlock("end");
        LLVMBuildBr(m_builder, scope.end);
        m_emit.moveTo(m_emit.newBlock("unreached"));
    }

    void operator()(const ir::Loop& loop)
    {
        LLVMBasicBlockRef top = m_emit.newBlock("loop");
        LLVMBuildBr(m_builder, top);
        emitInto(top, loop.body, top);
        if (loop.isUnrolled)
            markLoop(m_emit, LLVMGetBasicBlockTerminator(LLVMGetInsertBlock(m_builder)),
                     {{"llvm.loop.unroll.full"}});
        m_emit.moveTo(m_emit.newBlock("unreached"));
    }

    void operator()(const ir::RowLoop& loop)
    {
        emitRowLoop(m_emit, m_frame, loop, [&] { (*this)(loop.body); });
    }

    void operator()(const ir::QueryLoop& loop)
    {
        emitQueryLoop(m_emit, m_frame, loop, [&] { (*this)(loop.body); });
    }

private:
    struct OpenScope {
        ir::Label label;
        /// Made when something first leaves the scope.
        LLVMBasicBlockRef end = nullptr;
    };

    void emitInto(LLVMBasicBlockRef start, const ir::Block& block, LLVMBasicBlockRef next)
    {
        m_emit.moveTo(start);
        (*this)(block);
        LLVMBuildBr(m_builder, next);
    }

    LLVMValueRef answer(ir::Probe::Question question, LLVMValueRef subject)
    {
        switch (question) {
        case ir::Probe::Question::IsStopped: {
            // Volatile, since even a relaxed atomic load would pin every other load inside the loop.
            LLVMValueRef flag = m_emit.load(m_emit.integerType(8), subject);
            LLVMSetVolatile(flag, 1);
            return m_emit.compare(LLVMIntNE, flag, LLVMConstNull(LLVMTypeOf(flag)));
        }
        case ir::Probe::Question::IsShared: {
            LLVMValueRef owners = m_emit.load(m_emit.integerType(32), subject);
            LLVMSetOrdering(owners, LLVMAtomicOrderingAcquire);
            return m_emit.compare(LLVMIntNE, owners, LLVMConstInt(LLVMTypeOf(owners), 1, 0));
        }
        case ir::Probe::Question::IsStackLow:
            return m_emit.compare(LLVMIntULT,
                                  m_emit.callIntrinsic("llvm.stacksave", m_emit.pointerType(), {}), subject);
        }
        throw std::logic_error("An unknown probe.");
    }

    const Emitter& m_emit;
    LLVMBuilderRef m_builder;
    Callees& m_callees;
    SleefFunctions& m_sleef;
    Frame& m_frame;
    LLVMValueRef m_state;
    std::vector<OpenScope> m_scopes;
    LLVMValueRef m_resume = nullptr;
};

void beginBody(const Emitter& emit, LLVMValueRef function)
{
    LLVMPositionBuilderAtEnd(emit.builder(),
                             LLVMAppendBasicBlockInContext(emit.context(), function, "entry"));
}

} // namespace

void translate(const Emitter& emit, Callees& callees, SleefFunctions& sleef, const ir::Function& function,
               LLVMValueRef definition)
{
    for (const std::string_view width : {"prefer-vector-width", "min-legal-vector-width"})
        LLVMAddAttributeAtIndex(definition, LLVMAttributeFunctionIndex, emit.textAttribute(width, "512"));
    // A switch that picks a constant would become a table, which vectors read much worse than they select.
    // A loop that copies or fills would become a call for each column, and not count as vectorised.
    if (function.hasFlatRows) {
        for (const std::string_view ban : {"no-jump-tables", "no-builtin-memcpy", "no-builtin-memset"})
            LLVMAddAttributeAtIndex(definition, LLVMAttributeFunctionIndex, emit.textAttribute(ban, "true"));
    }

    beginBody(emit, definition);
    LLVMBasicBlockRef start = emit.newBlock("start");
    Frame frame(emit, function, LLVMBuildBr(emit.builder(), start));
    emit.moveTo(start);
    for (unsigned index = 0; index < function.parameters.size(); ++index)
        frame.store(function.whole(function.parameters[index]), LLVMGetParam(definition, index));
    // After a fault no value has been returned, and LLVM must not take that path for impossible.
    if (function.result)
        frame.store(*function.result, LLVMConstNull(emit.typeOf(*function.result->type)));

    Translator(emit, callees, sleef, frame, LLVMGetParam(definition, 0))(function.body);
    if (function.result)
        LLVMBuildRet(emit.builder(), frame.load(*function.result));
    else
        LLVMBuildRetVoid(emit.builder());
}

void addEntry(const Emitter& emit, const std::string& name, const ir::Function& function,
              LLVMValueRef definition)
{
    LLVMTypeRef pointer = emit.pointerType();
    std::vector parameters{pointer, pointer};
    if (function.routine)
        parameters.insert(parameters.end(), 2, emit.integerType(32));
    LLVMValueRef entry = emit.addFunction(name, nullptr, parameters);
    beginBody(emit, entry);

    std::vector arguments{LLVMGetParam(entry, 0)};
    for (unsigned bound = 2; bound < parameters.size(); ++bound)
        arguments.push_back(LLVMGetParam(entry, bound));
    for (std::size_t index = 0; arguments.size() < function.parameters.size(); ++index)
        arguments.push_back(emit.load(pointer, emit.offset(LLVMGetParam(entry, 1), index * sizeof(void*))));
    emit.call(definition, std::move(arguments));
    LLVMBuildRetVoid(emit.builder());
}

} // namespace tidepool::jit
