#include "core/jit/host_machine.h"

#include <fmt/core.h>
#include <llvm-c/Target.h>
#include <llvm-c/Transforms/PassBuilder.h>

#include <cstdlib>
#include <mutex>
#include <sstream>

namespace tidepool::jit {
namespace {

/// In LLVM's words.
struct Processor {
    std::string name;
    std::string features;
};

Processor processorOf(std::optional<InstructionSet> level)
{
    if (!level)
        return {takeMessage(LLVMGetHostCPUName()), takeMessage(LLVMGetHostCPUFeatures())};
    Processor processor{"x86-64", "+sse2"};
    if (*level >= InstructionSet::Avx2)
        processor = {"x86-64-v3", "+sse2,+sse4.1,+avx,+avx2,+bmi,+bmi2,+f16c,+fma,+lzcnt,+movbe"};
    if (*level >= InstructionSet::Avx512)
        processor = {"x86-64-v4", processor.features + ",+avx512f,+avx512bw,+avx512cd,+avx512dq,+avx512vl"};
    return processor;
}

bool listsFeature(const std::string& features, std::string_view feature)
{
    return (features + ",").find(fmt::format("{},", feature)) != std::string::npos;
}

/// LLVM would also print warnings, such as that a loop could not be unrolled as asked.
void stopAtErrors(LLVMDiagnosticInfoRef diagnostic, void*)
{
    if (LLVMGetDiagInfoSeverity(diagnostic) != LLVMDSError)
        return;
    fmt::print(stderr, "LLVM: {}\n", takeMessage(LLVMGetDiagInfoDescription(diagnostic)));
    std::abort();
}

} // namespace

HostMachine::HostMachine(Optimize optimize, std::optional<InstructionSet> level)
    : m_triple(takeMessage(LLVMGetDefaultTargetTriple())), m_features(processorOf(level).features)
{
    static std::once_flag once;
    std::call_once(once, [] {
        LLVMInitializeNativeTarget();
        LLVMInitializeNativeAsmPrinter();
    });

    LLVMTargetRef target = nullptr;
    char* error = nullptr;
    if (LLVMGetTargetFromTriple(m_triple.c_str(), &target, &error) != 0)
        throw std::logic_error("LLVM: " + takeMessage(error));
    m_machine.reset(
        LLVMCreateTargetMachine(target, m_triple.c_str(), processorOf(level).name.c_str(), m_features.c_str(),
                                optimize == Optimize::Yes ? LLVMCodeGenLevelDefault : LLVMCodeGenLevelNone,
                                LLVMRelocPIC, LLVMCodeModelSmall));
}

ModuleHandle HostMachine::createModule(LLVMContextRef context) const
{
    ModuleHandle module(LLVMModuleCreateWithNameInContext("game", context));
    const Handle<LLVMTargetDataRef, LLVMDisposeTargetData> layout(
        LLVMCreateTargetDataLayout(m_machine.get()));
    LLVMSetTarget(module.get(), m_triple.c_str());
    LLVMSetModuleDataLayout(module.get(), layout.get());
    return module;
}

void HostMachine::optimize(LLVMModuleRef module) const
{
    runPasses(module, "default<O2>");
}

void HostMachine::vectorizeWithoutSwitches(LLVMModuleRef module,
                                           const std::set<LLVMValueRef>& functions) const
{
    // Passes run on whole modules, but skip a function with this attribute.
    constexpr std::string_view skipName = "optnone";
    const unsigned skip = LLVMGetEnumAttributeKindForName(skipName.data(), skipName.size());
    std::vector<LLVMValueRef> others;
    for (LLVMValueRef other = LLVMGetFirstFunction(module); other; other = LLVMGetNextFunction(other)) {
        if (!LLVMIsDeclaration(other) && !functions.contains(other))
            others.push_back(other);
    }
    for (LLVMValueRef other : others)
        LLVMAddAttributeAtIndex(other, LLVMAttributeFunctionIndex,
                                LLVMCreateEnumAttribute(LLVMGetModuleContext(module), skip, 0));
    runPasses(module, "function(lower-switch,loop-vectorize,instcombine<no-verify-fixpoint>,simplifycfg)");
    for (LLVMValueRef other : others)
        LLVMRemoveEnumAttributeAtIndex(other, LLVMAttributeFunctionIndex, skip);
}

void HostMachine::runPasses(LLVMModuleRef module, const char* passes) const
{
    LLVMContextSetDiagnosticHandler(LLVMGetModuleContext(module), stopAtErrors, nullptr);
    const Handle<LLVMPassBuilderOptionsRef, LLVMDisposePassBuilderOptions> options(
        LLVMCreatePassBuilderOptions());
    LLVMPassBuilderOptionsSetLoopVectorization(options.get(), 1);
    LLVMPassBuilderOptionsSetLoopInterleaving(options.get(), 1);
    LLVMPassBuilderOptionsSetLoopUnrolling(options.get(), 1);
    require(LLVMRunPasses(module, passes, m_machine.get(), options.get()));
}

BufferHandle HostMachine::emitObject(LLVMModuleRef module) const
{
    return emitFile(module, LLVMObjectFile);
}

std::string HostMachine::emitAssembly(LLVMModuleRef module) const
{
    const BufferHandle text = emitFile(module, LLVMAssemblyFile);
    return {LLVMGetBufferStart(text.get()), LLVMGetBufferSize(text.get())};
}

BufferHandle HostMachine::emitFile(LLVMModuleRef module, LLVMCodeGenFileType type) const
{
    LLVMMemoryBufferRef file = nullptr;
    char* error = nullptr;
    if (LLVMTargetMachineEmitToMemoryBuffer(m_machine.get(), module, type, &error, &file) != 0)
        throw std::logic_error("LLVM: " + takeMessage(error));
    return BufferHandle(file);
}

bool HostMachine::hasFeature(std::string_view feature) const
{
    return listsFeature(m_features, fmt::format("+{}", feature));
}

} // namespace tidepool::jit

bool tidepool::processorHas(InstructionSet set)
{
    const std::string present = jit::processorOf(std::nullopt).features;
    std::istringstream needed(jit::processorOf(set).features);
    for (std::string feature; std::getline(needed, feature, ',');) {
        if (!jit::listsFeature(present, feature))
            return false;
    }
    return true;
}
