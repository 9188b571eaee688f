#pragma once

#include <cstdint>

namespace tidepool {

/// How to handle the objects of a C++ type.
///
/// Such a type is one opaque leaf. Unless it is plain, storage moves from a value that it is given, where it
/// would copy any other.
struct NativeOperations {
    /// `target` is raw memory.
    void (*moveConstruct)(void* target, void* source) noexcept = nullptr;
    void (*destroy)(void* object) noexcept = nullptr;
    /// Only images need it, and only for a type that is not plain. It may throw.
    void (*copyConstruct)(void* target, const void* source) = nullptr;
    /// Null if the bytes are hashed.
    std::uint64_t (*hash)(const void* object) = nullptr;
};

} // namespace tidepool
