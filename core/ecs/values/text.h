#pragma once

#include "core/ecs/values/heap_object.h"

#include <string_view>
#include <utility>

namespace tidepool {

/// Immutable UTF-8 text, laid out exactly as a Tide `string`.
class Text {
public:
    Text() = default;
    explicit Text(std::string_view utf8);
    Text(const Text& other) : m_object(other.m_object) { retainObject(m_object); }
    Text(Text&& other) noexcept : m_object(std::exchange(other.m_object, nullptr)) {}
    ~Text() { releaseObject(m_object); }

    Text& operator=(Text other) noexcept
    {
        std::swap(m_object, other.m_object);
        return *this;
    }

    /// Followed by a zero byte.
    std::string_view view() const;
    /// In code points.
    int length() const { return m_object ? m_object->count : 0; }

private:
    HeapObject* m_object = nullptr;
};

/// The characters of the `string` stored at `value`.
std::string_view viewOfText(const std::byte* value);

} // namespace tidepool
