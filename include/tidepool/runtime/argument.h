#pragma once

#include <tidepool/entity.h>

#include <concepts>
#include <initializer_list>
#include <ranges>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace tidepool::runtime {

using tidepool::Entity;

/// What a command's field is to hold: `true`, `3`, `0.5`, `"text"`, `"EnumMember"`, an entity, or several
/// values in braces or in a container, for a vector, a list or the fields of a struct in their order.
struct Argument {
    Argument(bool given) : value(given) {}
    template <std::signed_integral T>
    Argument(T given) : value(std::int64_t{given})
    {}
    template <std::unsigned_integral T>
    Argument(T given) : value(std::uint64_t{given})
    {}
    template <class T>
        requires std::is_enum_v<T>
    Argument(T given) : Argument(static_cast<std::underlying_type_t<T>>(given))
    {}
    Argument(double given) : value(given) {}
    Argument(const char* given) : value(std::string(given)) {}
    Argument(Entity given) : value(given) {}
    Argument(std::initializer_list<Argument> given) : value(std::vector<Argument>(given)) {}
    template <std::ranges::common_range Range>
    Argument(const Range& given)
    {
        if constexpr (std::convertible_to<Range, std::string_view>)
            value.emplace<std::string>(std::string_view(given));
        else
            value.emplace<std::vector<Argument>>(std::ranges::begin(given), std::ranges::end(given));
    }

    std::variant<bool, std::int64_t, std::uint64_t, double, std::string, Entity, std::vector<Argument>> value;
};

/// One field of a command, such as `{"price", 3}` or `{"order.at", {1, 2}}`.
struct Field {
    std::string path;
    Argument value;
};

} // namespace tidepool::runtime
