#pragma once

#include <tidepool/ecs/system_parameters.h>

#include <tuple>

// Turns a function into a system that the compiled library can plan and run.

namespace tidepool::ecs::detail {

/// What the parameters of a system ask for.
struct Signature {
    explicit Signature(std::size_t parameters) : columns(parameters), singletons(parameters) {}

    // One for each parameter, without a type if that is of another kind.
    std::vector<Access> columns;
    std::vector<Access> singletons;

    std::vector<Access> lookups;
    std::vector<Condition> conditions;
    bool isPerEntity = false;
};

/// What one thread has for running its part of a system.
struct Surroundings {
    World& world;
    Commands& commands;
    /// As Signature::singletons.
    std::span<void* const> singletons;
};

/// One parameter: `declare` says what it asks for, `bind` gives what is the same for all rows, and `at` gives
/// the argument.
template <class Parameter, class Plain = std::remove_cvref_t<Parameter>>
struct SystemParameter {
    static_assert(!std::same_as<Plain, World>, "a system cannot take the world: take a Lookup to reach other "
                                               "entities, and Commands& to change them");

    static constexpr bool isPerEntity = true;
    static void declare(Signature& signature, std::size_t index)
    {
        signature.columns[index] = RowParameter<Parameter>::access();
    }
    static std::nullptr_t bind(const Surroundings&, std::size_t) { return nullptr; }
    static decltype(auto) at(std::nullptr_t, Cells cells, std::size_t row)
    {
        return RowParameter<Parameter>::at(cells, row);
    }
};

template <bool perEntity>
struct SameForAllRows {
    static constexpr bool isPerEntity = perEntity;
    template <class Bound>
    static Bound& at(Bound& bound, Cells, std::size_t)
    {
        return bound;
    }
};

template <class Marker, bool isWanted, class... Types>
struct FilterParameter : SameForAllRows<true> {
    static void declare(Signature& signature, std::size_t)
    {
        (signature.conditions.push_back({&typeOf<Types>(), std::nullopt, isWanted}), ...);
    }
    static Marker bind(const Surroundings&, std::size_t) { return {}; }
};

template <class Parameter, class... Types>
struct SystemParameter<Parameter, With<Types...>> : FilterParameter<With<Types...>, true, Types...> {};

template <class Parameter, class... Types>
struct SystemParameter<Parameter, Without<Types...>> : FilterParameter<Without<Types...>, false, Types...> {};

template <class Parameter, class T>
struct SystemParameter<Parameter, Singleton<T>> : SameForAllRows<false> {
    static void declare(Signature& signature, std::size_t index)
    {
        signature.singletons[index] = AccessTo<T>::access();
    }
    static Singleton<T> bind(const Surroundings& around, std::size_t index)
    {
        return Singleton<T>(*static_cast<T*>(around.singletons[index]));
    }
};

template <class T>
Access lookupAccess()
{
    if constexpr (Relation<std::remove_const_t<T>>)
        return AccessTo<Payload<T>>::access();
    else
        return AccessTo<T>::access();
}

template <class Parameter, class... Types>
struct SystemParameter<Parameter, Lookup<Types...>> : SameForAllRows<false> {
    static void declare(Signature& signature, std::size_t)
    {
        (signature.lookups.push_back(lookupAccess<Types>()), ...);
    }
    static Lookup<Types...> bind(const Surroundings& around, std::size_t)
    {
        return Lookup<Types...>(around.world);
    }
};

template <class Parameter>
struct SystemParameter<Parameter, Commands> : SameForAllRows<false> {
    static_assert(std::same_as<Parameter, Commands&>, "take Commands by reference");

    static void declare(Signature&, std::size_t) {}
    static Commands& bind(const Surroundings& around, std::size_t) { return around.commands; }
};

class SystemFunction {
public:
    virtual ~SystemFunction() = default;

    virtual Signature signature() const = 0;
    /// `rows` is null unless it is per entity.
    virtual void run(const Surroundings& around, Cursor* rows) = 0;
};

template <class Function, class Parameters>
class TypedSystem;

template <class Function, class... Parameters>
class TypedSystem<Function, TypeList<Parameters...>> final : public SystemFunction {
    static constexpr bool isPerEntity = (SystemParameter<Parameters>::isPerEntity || ...);
    static_assert(
        !isPerEntity || std::is_invocable_v<const Function&, Parameters...>,
        "threads share a system that runs for entities, so it cannot be mutable: keep state in a Singleton");

public:
    explicit TypedSystem(Function function) : m_function(std::move(function)) {}

    Signature signature() const override
    {
        Signature all(sizeof...(Parameters));
        [[maybe_unused]] std::size_t index = 0;
        (SystemParameter<Parameters>::declare(all, index++), ...);
        all.isPerEntity = isPerEntity;
        return all;
    }

    void run(const Surroundings& around, Cursor* rows) override
    {
        runWith(around, rows, std::index_sequence_for<Parameters...>{});
    }

private:
    template <std::size_t... index>
    void runWith([[maybe_unused]] const Surroundings& around, Cursor* rows, std::index_sequence<index...>)
    {
        [[maybe_unused]] std::tuple<decltype(SystemParameter<Parameters>::bind(around, index))...> bound{
            SystemParameter<Parameters>::bind(around, index)...};
        // The cells are copies, which stay in registers.
        const auto visit = [&](std::size_t count, auto... cells) {
            for (std::size_t row = 0; row < count; ++row)
                m_function(SystemParameter<Parameters>::at(std::get<index>(bound), cells, row)...);
        };
        std::array<Cells, sizeof...(Parameters)> cells{};
        if (!rows)
            return visit(1, cells[index]...);
        while (const std::uint32_t count = rows->next(cells))
            visit(count, cells[index]...);
    }

    Function m_function;
};

/// A system and all that was said of it.
struct SystemEntry;

} // namespace tidepool::ecs::detail
