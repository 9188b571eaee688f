#include "core/ecs/storage/native_objects.h"

#include "core/ecs/values/native_operations.h"

#include <algorithm>
#include <memory>

namespace tidepool {

std::byte* NativeObjects::allocate(std::size_t size, std::size_t alignment)
{
    std::size_t room = size + alignment;
    void* memory = m_memory.allocate(room);
    return static_cast<std::byte*>(std::align(alignment, size, memory, room));
}

void NativeObjects::copy(const Type& type, std::byte* target, const std::byte* source)
{
    if (!type.native || type.isPlain) {
        std::memcpy(target, source, type.size);
        return;
    }
    m_objects.emplace_back(nullptr, target);
    type.native->copyConstruct(target, source);
    m_objects.back().first = &type;
}

void NativeObjects::move(const Type& type, std::byte* target, void* source)
{
    if (!type.native || type.isPlain) {
        std::memcpy(target, source, type.size);
        return;
    }
    m_objects.emplace_back(&type, target);
    type.native->moveConstruct(target, source);
}

void NativeObjects::clear()
{
    for (const auto& [type, object] : m_objects) {
        if (type)
            type->native->destroy(object);
    }
    m_objects.clear();
    m_memory.reset();
}

std::size_t alignmentOf(const Bundle& bundle)
{
    std::uint32_t alignment = 1;
    for (const Bundle::Part& part : bundle.parts)
        alignment = std::max(alignment, part.type->alignment);
    return alignment;
}

} // namespace tidepool
