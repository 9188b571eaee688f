#pragma once

#include <tidepool/entity.h>

#include <concepts>
#include <functional>
#include <optional>
#include <type_traits>

namespace tidepool::ecs {

using tidepool::Entity;

/// Makes a struct a relationship, whose members are the payload of each edge:
///
///     struct Follows {
///         static constexpr Relationship relationship{.exclusive = true};
///         float delay = 0.5f;
///     };
struct Relationship {
    /// A source has one edge at most, and a new target replaces the old.
    bool exclusive = false;
    /// Targets add no archetypes. Otherwise each has its own, and a filter can pick it.
    bool sparse = false;
    /// A target knows its sources, and the edges go when it does.
    bool reverseIndex = false;
    /// The sources go with their target. It needs `exclusive` and `reverseIndex`.
    bool cascadeDelete = false;
    /// Snapshots leave the edges out, unless they are asked not to.
    bool transient = false;
};

/// Specialise it for a type that you cannot give a member.
template <class T>
inline constexpr std::optional<Relationship> relationshipOf = std::nullopt;

template <class T>
    requires std::same_as<decltype(T::relationship), const Relationship>
inline constexpr std::optional<Relationship> relationshipOf<T> = T::relationship;

/// A world moves its values about, so hold one that cannot move in a std::unique_ptr.
template <class T>
concept Storable =
    (std::is_class_v<T> || std::is_union_v<T> || std::is_enum_v<T>) && std::same_as<T, std::remove_cv_t<T>> &&
    !std::same_as<T, Entity> && std::is_move_constructible_v<T>;

template <class T>
concept Component = Storable<T> && !relationshipOf<T>.has_value();

template <class T>
concept Relation = Storable<T> && relationshipOf<T>.has_value();

/// Takes no memory for each entity.
template <class T>
concept Tag = Storable<T> && std::is_empty_v<T> && std::is_trivially_copyable_v<T> && sizeof(T) == 1;

} // namespace tidepool::ecs
