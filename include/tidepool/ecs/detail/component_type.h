#pragma once

#include <tidepool/ecs/relationship.h>

#include <array>
#include <bit>
#include <memory>
#include <new>
#include <string_view>
#include <utility>

// Turns a C++ type into a description that the compiled library can work from.

namespace tidepool::ecs::detail {

/// There is one for each C++ type, and it lasts as long as the process.
struct ComponentType;

using CopyFunction = void (*)(void* target, const void* source);

struct TypeDescription {
    /// The compiler's name for a function, with the name of the type in it.
    std::string_view signature;
    std::size_t size = 0;
    std::size_t alignment = 1;
    std::optional<Relationship> relationship;
    bool isChildOf = false;
    bool isTag = false;
    bool isPlain = false;
    bool isHashedAsBytes = false;
    void (*moveConstruct)(void* target, void* source) noexcept = nullptr;
    void (*destroy)(void* object) noexcept = nullptr;
    std::uint64_t (*hash)(const void* object) = nullptr;
};

const ComponentType& registerType(const TypeDescription& description);
/// Without anonymous namespaces.
std::string_view nameOf(const ComponentType& type);

template <class T>
const char* signatureOf()
{
    return __PRETTY_FUNCTION__;
}

/// Not a constant if the type has padding, a pointer or a union: bytes that say nothing of its value.
template <class T>
constexpr bool roundTripsThroughBytes()
{
    using Bytes = std::array<unsigned char, sizeof(T)>;
    for (const unsigned char byte : std::bit_cast<Bytes>(std::bit_cast<T>(Bytes{}))) {
        if (byte != 0)
            return false;
    }
    return true;
}

/// The compiler takes long over larger types.
inline constexpr std::size_t mostBytesToInspect = 1024;

template <class T>
concept HashedAsBytes =
    std::is_trivially_copyable_v<T> && std::is_copy_constructible_v<T> && sizeof(T) <= mostBytesToInspect &&
    requires { typename std::enable_if_t<roundTripsThroughBytes<T>()>; };

template <class T>
concept HashesItself = requires(const T& value) {
    { value.hash() } -> std::unsigned_integral;
};

template <class T>
TypeDescription describe()
{
    static_assert(!relationshipOf<T> || !relationshipOf<T>->cascadeDelete ||
                      (relationshipOf<T>->exclusive && relationshipOf<T>->reverseIndex),
                  "cascadeDelete needs exclusive and reverseIndex");
    TypeDescription type;
    type.signature = signatureOf<T>();
    type.size = sizeof(T);
    type.alignment = alignof(T);
    type.relationship = relationshipOf<T>;
    type.isChildOf = std::same_as<T, ChildOf>;
    type.isTag = Tag<T>;
    type.isPlain = std::is_trivially_copyable_v<T> && std::is_copy_constructible_v<T>;
    type.moveConstruct = [](void* target, void* source) noexcept {
        ::new (target) T(std::move(*static_cast<T*>(source)));
    };
    type.destroy = [](void* object) noexcept { std::destroy_at(static_cast<T*>(object)); };
    if constexpr (HashesItself<T>)
        type.hash = [](const void* object) -> std::uint64_t { return static_cast<const T*>(object)->hash(); };
    else if constexpr (HashedAsBytes<T>)
        type.isHashedAsBytes = true;
    else if constexpr (std::is_default_constructible_v<std::hash<T>>)
        type.hash = [](const void* object) -> std::uint64_t {
            return std::hash<T>{}(*static_cast<const T*>(object));
        };
    return type;
}

/// The linker keeps one of these for each type, so translation units agree on it, and types that only
/// share a name stay apart.
template <Storable T>
const ComponentType& typeOf()
{
    static const ComponentType* const type = &registerType(describe<T>());
    return *type;
}

/// It is no part of the description, since a struct that holds a vector of move-only values claims to be
/// copyable, and then fails to compile.
struct Copier {
    const ComponentType* type = nullptr;
    CopyFunction copy = nullptr;
};

template <Storable T>
Copier copierOf()
{
    static_assert(std::is_copy_constructible_v<T>, "a snapshot needs a copy constructor for this type");
    return {&typeOf<T>(),
            [](void* target, const void* source) { ::new (target) T(*static_cast<const T*>(source)); }};
}

/// With a constructor if one fits, and else member by member.
template <class T, class... Arguments>
T make(Arguments&&... arguments)
{
    if constexpr (std::is_constructible_v<T, Arguments...>)
        return T(std::forward<Arguments>(arguments)...);
    else
        return T{std::forward<Arguments>(arguments)...};
}

/// An object to move from.
struct Given {
    const ComponentType* type = nullptr;
    void* object = nullptr;
};

template <class T>
Given given(T& object)
{
    return {&typeOf<T>(), std::addressof(object)};
}

template <class... Types>
inline constexpr bool areDistinct = true;

template <class First, class... Rest>
inline constexpr bool areDistinct<First, Rest...> =
    (!std::same_as<First, Rest> && ...) && areDistinct<Rest...>;

} // namespace tidepool::ecs::detail
