#pragma once

#include <tidepool/ecs/detail/rows.h>

// Reads what a function wants off its parameter types, and calls it for rows or for chunks.

namespace tidepool::ecs::detail {

template <class... Types>
struct TypeList {};

template <class Signature>
struct ParametersOfSignature;

template <class Result, class... Parameters>
struct ParametersOfSignature<std::function<Result(Parameters...)>> {
    using List = TypeList<Parameters...>;
};

template <class Function>
concept HasPlainParameters =
    requires(std::decay_t<Function> function) { std::function{std::move(function)}; };

template <class Function>
struct ParametersOfFunction {
    static_assert(
        HasPlainParameters<Function>,
        "give each parameter a type, or name the components: each<Position>([](auto& position) {})");
    using List =
        typename ParametersOfSignature<decltype(std::function{std::declval<std::decay_t<Function>>()})>::List;
};

template <class Function>
using ParametersOf = typename ParametersOfFunction<Function>::List;

/// `T` may be const.
template <class T, bool optional = false>
struct AccessTo {
    static constexpr bool isWritten = !std::is_const_v<T> && !Tag<std::remove_const_t<T>>;
    static Access access() { return {&typeOf<std::remove_const_t<T>>(), optional, isWritten}; }
};

template <class T, bool optional = false>
struct AccessToComponent : AccessTo<T, optional> {
    static_assert(!Relation<std::remove_const_t<T>>, "take a relationship as Edge<R>, or as EdgeSpan<R>");
};

template <class R, bool optional = false>
struct AccessToEdge : AccessTo<Payload<R>, optional> {
    static_assert(
        relationshipOf<std::remove_const_t<R>>->exclusive,
        "only an exclusive relationship can be a parameter: filter with<R>(), and ask for edges<R>()");
};

struct AccessToEntity {
    static constexpr bool isWritten = false;
    static Access access() { return {}; }
};

/// `Plain` is the parameter's type without const and reference.
template <class Parameter, class Plain = std::remove_cvref_t<Parameter>>
struct RowParameter
    : AccessToComponent<std::conditional_t<std::is_same_v<Parameter, Plain&>, Plain, const Plain>> {
    static_assert(!std::is_rvalue_reference_v<Parameter>, "take a component as T& or as const T&");
    static auto& at(Cells cells, std::size_t row)
    {
        using Cell = std::conditional_t<std::is_same_v<Parameter, Plain&>, Plain, const Plain>;
        return static_cast<Cell*>(cells.values)[row];
    }
};

template <class Parameter>
struct RowParameter<Parameter, Entity> : AccessToEntity {
    static Entity at(Cells cells, std::size_t row) { return cells.targets[row]; }
};

template <class Parameter, class T>
struct RowParameter<Parameter, T*> : AccessToComponent<T, true> {
    static T* at(Cells cells, std::size_t row)
    {
        return cells.values ? static_cast<T*>(cells.values) + row : nullptr;
    }
};

template <class Parameter, class R>
struct RowParameter<Parameter, Edge<R>> : AccessToEdge<R> {
    static Edge<R> at(Cells cells, std::size_t row)
    {
        return {cells.targets[row], static_cast<R*>(cells.values) + row};
    }
};

template <class Parameter, class R>
struct RowParameter<Parameter, std::optional<Edge<R>>> : AccessToEdge<R, true> {
    static std::optional<Edge<R>> at(Cells cells, std::size_t row)
    {
        return cells.values ? std::optional(RowParameter<Edge<R>>::at(cells, row)) : std::nullopt;
    }
};

template <class Parameter, class Plain = std::remove_cvref_t<Parameter>>
struct ChunkParameter {
    static_assert(!std::is_same_v<Plain, Plain>,
                  "eachChunk gives std::span<T>, std::optional<std::span<T>> and EdgeSpan<R>");
};

template <class Parameter, class T>
struct ChunkParameter<Parameter, std::span<T>> : AccessToComponent<T> {
    static std::span<T> all(Cells cells, std::size_t count) { return {static_cast<T*>(cells.values), count}; }
};

template <class Parameter>
struct ChunkParameter<Parameter, std::span<const Entity>> : AccessToEntity {
    static std::span<const Entity> all(Cells cells, std::size_t count) { return {cells.targets, count}; }
};

template <class Parameter, class T>
struct ChunkParameter<Parameter, std::optional<std::span<T>>> : AccessToComponent<T, true> {
    static std::optional<std::span<T>> all(Cells cells, std::size_t count)
    {
        return cells.values ? std::optional(ChunkParameter<std::span<T>>::all(cells, count)) : std::nullopt;
    }
};

template <class Parameter, class R>
struct ChunkParameter<Parameter, EdgeSpan<R>> : AccessToEdge<R> {
    static EdgeSpan<R> all(Cells cells, std::size_t count)
    {
        return {{cells.targets, count}, {static_cast<R*>(cells.values), count}};
    }
};

/// Gives how many rows it visited before the world changed. The cells are copies, which stay in registers.
template <class... Parameters, class Function, std::same_as<Cells>... Copies>
std::uint32_t visitRun(Function& function, std::size_t count, const Revision& revision, Copies... cells)
{
    const Revision before = revision;
    std::size_t row = 0;
    // In this order. Clang forgets the type of a load that it has to speculate, and then keeps the check.
    for (; revision == before && row < count; ++row)
        function(RowParameter<Parameters>::at(cells, row)...);
    return static_cast<std::uint32_t>(row);
}

/// The cursor's matches must have been made for these parameters.
template <class Function, class... Parameters>
void visitRows(Cursor cursor, Function& function, TypeList<Parameters...>)
{
    std::array<Cells, sizeof...(Parameters)> cells;
    while (const std::uint32_t count = cursor.next(cells)) {
        const std::uint32_t visited = [&]<std::size_t... index>(std::index_sequence<index...>) {
            return visitRun<Parameters...>(function, count, cursor.revision(), cells[index]...);
        }(std::index_sequence_for<Parameters...>{});
        if (visited < count)
            cursor.giveBack(count - visited);
    }
}

template <class Function, class... Parameters>
void visitChunks(Cursor cursor, Function& function, TypeList<Parameters...>)
{
    std::array<Cells, sizeof...(Parameters)> cells;
    while (const std::uint32_t count = cursor.next(cells)) {
        [&]<std::size_t... index>(std::index_sequence<index...>) {
            function(ChunkParameter<Parameters>::all(cells[index], count)...);
        }(std::index_sequence_for<Parameters...>{});
    }
}

} // namespace tidepool::ecs::detail
