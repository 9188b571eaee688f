#pragma once

#include <tidepool/ecs/detail/parameters.h>

namespace tidepool::ecs {

/// The entities of a world that meet some conditions. It holds the conditions and not the entities, so it
/// can be kept until the world is destroyed or assigned to. It follows a world that is moved.
///
/// The function of a loop may change the world in any way, and the world answers accordingly at once. No
/// value moves until the outermost loop ends. A loop visits the entities that matched when the outermost
/// loop began, if they still do when their turn comes.
template <bool isReadOnly>
class BasicFilter {
public:
    explicit BasicFilter(const detail::Store& store) : m_store(&store) {}

    /// Keeps those that have all of these. A relationship means an edge to any target.
    template <Storable... Types>
    [[nodiscard]] BasicFilter with() const
    {
        return narrowed({{&detail::typeOf<Types>(), std::nullopt, true}...});
    }

    /// Keeps those that have none of these.
    template <Storable... Types>
    [[nodiscard]] BasicFilter without() const
    {
        return narrowed({{&detail::typeOf<Types>(), std::nullopt, false}...});
    }

    template <Relation R>
    [[nodiscard]] BasicFilter with(Entity target) const
    {
        return targeting<R>(target, true);
    }

    template <Relation R>
    [[nodiscard]] BasicFilter without(Entity target) const
    {
        return targeting<R>(target, false);
    }

    /// Calls the function for each entity that also has what its parameters ask for, in any order:
    /// `Entity`, `T&`, `const T&`, `T`, `Edge<R>`, and the optional `T*` and `std::optional<Edge<R>>`.
    /// For `auto` parameters, name the components; an Entity may then come first.
    template <class... Types, class Function>
    void each(Function&& function) const
    {
        if constexpr (sizeof...(Types) == 0)
            eachRow(function, detail::ParametersOf<Function>{});
        else if constexpr (std::is_invocable_v<Function&, Entity, Named<Types>...>)
            eachRow(function, detail::TypeList<Entity, Named<Types>...>{});
        else
            eachRow(function, detail::TypeList<Named<Types>...>{});
    }

    /// Calls the function for each run of matching entities that lie side by side, with spans of one length:
    /// `std::span<const Entity>`, `std::span<T>`, `std::optional<std::span<T>>` and `EdgeSpan<R>`.
    template <class Function>
    void eachChunk(Function&& function) const
    {
        eachRun(function, detail::ParametersOf<Function>{});
    }

    std::size_t count() const
    {
        std::size_t total = 0;
        eachChunk([&](std::span<const Entity> run) { total += run.size(); });
        return total;
    }

    /// In the order that `each` visits them.
    std::vector<Entity> entities() const
    {
        std::vector<Entity> all;
        eachChunk([&](std::span<const Entity> run) { all.insert(all.end(), run.begin(), run.end()); });
        return all;
    }

    bool contains(Entity entity) const { return detail::passes(*m_store, m_conditions, entity); }

    /// For Tidepool itself: what lies in `detail` may change in any release.
    std::span<const detail::Condition> conditions() const { return m_conditions; }

private:
    template <class T>
    using Named = std::conditional_t<isReadOnly, const T&, T&>;

    BasicFilter narrowed(std::initializer_list<detail::Condition> conditions) const
    {
        BasicFilter filter = *this;
        for (const detail::Condition& condition : conditions)
            filter.m_conditions.push_back(condition);
        return filter;
    }

    template <class R>
    BasicFilter targeting(Entity target, bool isWanted) const
    {
        static_assert(!relationshipOf<R>->sparse,
                      "only a dense relationship can be filtered by target: ask for sources<R>(target)");
        return narrowed({{&detail::typeOf<R>(), target, isWanted}});
    }

    template <class... Parameters>
    static std::array<detail::Access, sizeof...(Parameters)> accessOf()
    {
        static_assert(!isReadOnly || (!Parameters::isWritten && ...), "a const world gives const components");
        return {Parameters::access()...};
    }

    /// `walkUp` stops at false, so one might expect a loop to.
    template <class Function, class... Parameters>
    static constexpr void refuseAnswers()
    {
        static_assert(!std::same_as<std::invoke_result_t<Function&, Parameters...>, bool>,
                      "returning false does not end a loop: return nothing, or go through entities()");
    }

    template <class Function, class... Parameters>
    void eachRow(Function& function, detail::TypeList<Parameters...> list) const
    {
        refuseAnswers<Function, Parameters...>();
        const auto access = accessOf<detail::RowParameter<Parameters>...>();
        detail::Matches matches(*m_store, m_conditions, access);
        detail::visitRows(detail::Cursor(matches), function, list);
        matches.finish();
    }

    template <class Function, class... Parameters>
    void eachRun(Function& function, detail::TypeList<Parameters...> list) const
    {
        refuseAnswers<Function, Parameters...>();
        const auto access = accessOf<detail::ChunkParameter<Parameters>...>();
        detail::Matches matches(*m_store, m_conditions, access);
        detail::visitChunks(detail::Cursor(matches), function, list);
        matches.finish();
    }

    const detail::Store* m_store;
    std::vector<detail::Condition> m_conditions;
};

using Filter = BasicFilter<false>;
/// What a const world gives.
using ConstFilter = BasicFilter<true>;

} // namespace tidepool::ecs
