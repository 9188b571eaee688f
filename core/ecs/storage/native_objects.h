#pragma once

#include "core/ecs/storage/arena.h"
#include "core/ecs/storage/bundle.h"
#include "core/ecs/values/type.h"

namespace tidepool {

/// Memory for values outside columns, which destroys the C++ objects made in it.
/// The value of any other type is only borrowed, bit by bit.
class NativeObjects {
public:
    NativeObjects() = default;
    NativeObjects(NativeObjects&&) noexcept = default;
    NativeObjects& operator=(NativeObjects&&) = delete;
    ~NativeObjects() { clear(); }

    /// It stays where it is until `clear`.
    std::byte* allocate(std::size_t size, std::size_t alignment);
    /// These take the type of a leaf, and a target that `allocate` gave.
    void copy(const Type& type, std::byte* target, const std::byte* source);
    void move(const Type& type, std::byte* target, void* source);
    void clear();

private:
    Arena m_memory;
    /// The type is null for one whose constructor threw.
    std::vector<std::pair<const Type*, std::byte*>> m_objects;
};

/// What the block of its values needs.
std::size_t alignmentOf(const Bundle& bundle);

} // namespace tidepool
