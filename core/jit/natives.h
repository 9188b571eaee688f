#pragma once

#include "core/ir/abi.h"

#include <map>
#include <string>
#include <type_traits>

namespace tidepool {

/// The C++ functions that generated code may call, by symbol. core/ir/abi.h has their convention.
class Natives {
public:
    struct Native {
        void* address;
        /// A letter for the result and for each parameter, which the JIT holds against each call.
        std::string signature;
    };

    template <class Result, class State, class... Parameters>
        requires std::is_base_of_v<ExecutionState, std::remove_const_t<State>>
    void add(std::string symbol, Result (*function)(State&, Parameters...))
    {
        m_natives[std::move(symbol)] = {reinterpret_cast<void*>(function),
                                        {letterOf<Result>(), letterOf<Parameters>()...}};
    }

    void add(std::string symbol, Native native) { m_natives[std::move(symbol)] = std::move(native); }

    const Native* find(std::string_view symbol) const
    {
        const auto found = m_natives.find(symbol);
        return found == m_natives.end() ? nullptr : &found->second;
    }

private:
    /// v for void, p for an address, f and d for floats, and an integer's size in bytes.
    template <class T>
    static constexpr char letterOf()
    {
        if constexpr (std::is_void_v<T>) {
            return 'v';
        } else if constexpr (std::is_reference_v<T> || std::is_pointer_v<T>) {
            return 'p';
        } else if constexpr (std::is_floating_point_v<T>) {
            return sizeof(T) == sizeof(float) ? 'f' : 'd';
        } else {
            static_assert(std::is_integral_v<T> || std::is_enum_v<T> || std::is_same_v<T, Entity>,
                          "Only scalars are passed by value.");
            return static_cast<char>('0' + sizeof(T));
        }
    }

    std::map<std::string, Native, std::less<>> m_natives;
};

} // namespace tidepool
