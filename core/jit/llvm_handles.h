#pragma once

#include <llvm-c/Core.h>
#include <llvm-c/Error.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace tidepool::jit {

template <auto dispose>
struct Disposer {
    template <class T>
    void operator()(T* object) const
    {
        dispose(object);
    }
};

/// Owns an object of LLVM's C API.
template <class Ref, auto dispose>
using Handle = std::unique_ptr<std::remove_pointer_t<Ref>, Disposer<dispose>>;

using ContextHandle = Handle<LLVMContextRef, LLVMContextDispose>;
using ModuleHandle = Handle<LLVMModuleRef, LLVMDisposeModule>;
using BuilderHandle = Handle<LLVMBuilderRef, LLVMDisposeBuilder>;
using BufferHandle = Handle<LLVMMemoryBufferRef, LLVMDisposeMemoryBuffer>;

/// Copies and frees a string that LLVM allocated.
inline std::string takeMessage(char* message)
{
    const Handle<char*, LLVMDisposeMessage> owner(message);
    return message ? message : "";
}

/// LLVM fails only on our own mistakes, never on a game's.
inline void require(LLVMErrorRef error)
{
    if (error) {
        const Handle<char*, LLVMDisposeErrorMessage> message(LLVMGetErrorMessage(error));
        throw std::logic_error(std::string("LLVM: ") + message.get());
    }
}

} // namespace tidepool::jit
