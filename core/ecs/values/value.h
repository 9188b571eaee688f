#pragma once

#include <cstddef>
#include <cstring>
#include <type_traits>

namespace tidepool {

struct Type;

/// Someone else's value, read through its description.
struct ValueView {
    const Type* type = nullptr;
    const std::byte* bytes = nullptr;

    ValueView field(std::size_t index) const;

    template <class T>
        requires std::is_trivially_copyable_v<T>
    T as() const
    {
        T result;
        std::memcpy(&result, bytes, sizeof(T));
        return result;
    }
};

/// A value of any described type, owned. Its type must outlive it.
///
/// Copies are cheap, since text and containers are shared until one side changes them.
class Value {
public:
    /// Nothing: it has no type.
    Value() = default;
    explicit Value(ValueView original);
    Value(const Value& other);
    Value(Value&& other) noexcept;
    Value& operator=(Value other) noexcept;
    ~Value();

    /// All bits clear, which is a valid value of every type.
    static Value zero(const Type& type);
    /// The zero, except that fields take their declared defaults, at any depth.
    static Value defaultOf(const Type& type);
    /// From the C++ object with the same layout as `type`: a float, an Entity, a Text.
    template <class T>
    static Value of(const Type& type, const T& object)
    {
        return Value(ValueView{&type, reinterpret_cast<const std::byte*>(&object)});
    }

    const Type* type() const { return m_type; }
    std::byte* bytes();
    const std::byte* bytes() const;
    ValueView view() const { return {m_type, bytes()}; }
    void setField(std::size_t index, ValueView value);

private:
    static constexpr std::size_t inlineSize = 16;

    const Type* m_type = nullptr;
    union {
        std::byte* allocated;
        std::byte inlined[inlineSize];
    } m_storage{};
};

// Values that live in someone else's memory. Any value may be moved with memcpy.

/// Counts a new owner of the text and containers in a value that was copied bit by bit.
void retainValue(const Type& type, const std::byte* value);
/// Lets go of the value's text and containers, leaving them empty.
void releaseValue(const Type& type, std::byte* value);
/// Replaces the valid value at `target` with a copy of `source`, which may be a part of it.
void assignValue(const Type& type, std::byte* target, const std::byte* source);

} // namespace tidepool
