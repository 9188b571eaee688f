#include "core/jit/linker.h"

#include <vector>

namespace tidepool::jit {

Linker::Linker(BufferHandle object, const std::map<std::string, void*>& symbols)
{
    LLVMOrcLLJITRef jit = nullptr;
    require(LLVMOrcCreateLLJIT(&jit, nullptr));
    m_jit.reset(jit);
    LLVMOrcJITDylibRef library = LLVMOrcLLJITGetMainJITDylib(jit);

    std::vector<LLVMOrcCSymbolMapPair> pairs;
    pairs.reserve(symbols.size());
    for (const auto& [name, address] : symbols) {
        const LLVMJITSymbolFlags flags{LLVMJITSymbolGenericFlagsExported | LLVMJITSymbolGenericFlagsCallable,
                                       0};
        pairs.push_back({LLVMOrcLLJITMangleAndIntern(jit, name.c_str()),
                         {std::bit_cast<LLVMOrcExecutorAddress>(address), flags}});
    }
    require(LLVMOrcJITDylibDefine(library, LLVMOrcAbsoluteSymbols(pairs.data(), pairs.size())));
    require(LLVMOrcLLJITAddObjectFile(jit, library, object.release()));
}

LLVMOrcExecutorAddress Linker::addressOf(const std::string& symbol) const
{
    LLVMOrcExecutorAddress address = 0;
    require(LLVMOrcLLJITLookup(m_jit.get(), &address, symbol.c_str()));
    return address;
}

void Linker::dispose(LLVMOrcLLJITRef jit)
{
    if (LLVMErrorRef error = LLVMOrcDisposeLLJIT(jit))
        LLVMConsumeError(error);
}

} // namespace tidepool::jit
