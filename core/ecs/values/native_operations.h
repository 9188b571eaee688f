#pragma once

namespace tidepool {

/// How to handle the objects of a C++ type whose bytes cannot simply be copied.
///
/// Such a type is one opaque leaf. Where storage would copy a value that it is given, it moves from it
/// instead.
struct NativeOperations {
    /// `target` is raw memory.
    void (*moveConstruct)(void* target, void* source) noexcept = nullptr;
    void (*destroy)(void* object) noexcept = nullptr;
};

} // namespace tidepool
