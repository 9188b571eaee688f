#pragma once

#include <tidepool/entity.h>
#include <tidepool/runtime/errors.h>

#include <array>
#include <concepts>
#include <cstddef>
#include <limits>
#include <optional>
#include <string_view>

namespace tidepool {
struct Type;
}

namespace tidepool::runtime {

/// A copy of a singleton, a component or an edge, or of a part of one.
///
/// Later ticks do not change it, and it may outlive its game. Copying it is cheap. Asking it for what
/// it is not throws an Error that says what it is.
class Value {
public:
    /// A field, or a path such as `guns[2].heat`. An optional on the way stands for what it holds.
    Value operator[](std::string_view path) const;
    /// An element of a list, an array or a vector, or a column of a matrix.
    Value operator[](std::size_t index) const;
    /// How many of those there are, or how many entries a map or a set has.
    std::size_t size() const;
    /// Those of a set too, in order of insertion.
    std::vector<Value> elements() const;
    /// The keys and values of a map, in order of insertion.
    std::vector<std::pair<Value, Value>> entries() const;
    /// A cell of a grid.
    Value cell(int x, int y, int z = 0) const;
    /// False only for an empty optional, and for the PlayerID of nobody.
    bool hasValue() const;

    /// T may be:
    /// - `bool` or `Entity`;
    /// - an integer or an enum, for a whole number, a char, an enum or a PlayerID that fits it;
    /// - `float` or `double`, for any number;
    /// - `std::string`, for text, a char or the name of an enum's member;
    /// - a `std::array`, `std::vector` or `std::optional` of these.
    template <class T>
    T as() const
    {
        return read(std::type_identity<T>{});
    }

    /// As Tide writes it, such as `float2` or `List<int>`.
    const std::string& typeName() const;
    /// In order of declaration; none for what has no fields.
    std::vector<std::string> fieldNames() const;
    /// As `Debug.Log` would show it.
    std::string toString() const;

private:
    friend struct ValueAccess;

    Value(std::shared_ptr<const std::byte> bytes, const Type& type, std::string path);

    std::int64_t readInteger(std::int64_t lowest, std::uint64_t highest) const;
    void requireSize(std::size_t wanted) const;

    bool read(std::type_identity<bool>) const;
    double read(std::type_identity<double>) const;
    float read(std::type_identity<float>) const { return static_cast<float>(as<double>()); }
    std::string read(std::type_identity<std::string>) const;
    Entity read(std::type_identity<Entity>) const;

    template <std::integral T>
    T read(std::type_identity<T>) const
    {
        return static_cast<T>(readInteger(std::numeric_limits<T>::min(), std::numeric_limits<T>::max()));
    }
    template <class T>
        requires std::is_enum_v<T>
    T read(std::type_identity<T>) const
    {
        return static_cast<T>(as<std::underlying_type_t<T>>());
    }
    template <class T>
    std::optional<T> read(std::type_identity<std::optional<T>>) const
    {
        return hasValue() ? std::optional<T>(as<T>()) : std::nullopt;
    }
    template <class T>
    std::vector<T> read(std::type_identity<std::vector<T>>) const
    {
        const std::vector<Value> parts = elements();
        std::vector<T> all;
        all.reserve(parts.size());
        for (const Value& part : parts)
            all.push_back(part.as<T>());
        return all;
    }
    template <class T, std::size_t count>
    std::array<T, count> read(std::type_identity<std::array<T, count>>) const
    {
        requireSize(count);
        std::array<T, count> all{};
        for (std::size_t index = 0; index < count; ++index)
            all[index] = (*this)[index].template as<T>();
        return all;
    }

    /// Shares in the whole value that it lies in, and in the program that describes that.
    std::shared_ptr<const std::byte> m_bytes;
    const Type* m_type;
    /// What errors call it.
    std::string m_path;
};

} // namespace tidepool::runtime
