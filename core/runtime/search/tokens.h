#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

namespace tidepool::search {

/// What is wrong with a query, and the byte where that starts.
struct Mistake : std::runtime_error {
    template <class... Arguments>
    Mistake(std::size_t offset, fmt::format_string<Arguments...> pattern, Arguments&&... arguments)
        : std::runtime_error(fmt::format(pattern, std::forward<Arguments>(arguments)...)), offset(offset)
    {}

    std::size_t offset;
};

struct Token {
    enum class Kind : std::uint8_t {
        Word,   ///< All up to a space or a symbol: a name, a field, a number or an id.
        Quoted, ///< Its text is without the quotes and escapes.
        Symbol, ///< Keywords too. `&&`, `||`, `!` and `=` come as `and`, `or`, `not` and `==`.
        End,
    };

    Kind kind = Kind::End;
    std::string text;
    std::size_t offset = 0;

    bool is(std::string_view symbol) const { return kind == Kind::Symbol && text == symbol; }
};

/// The last is the End. Throws Mistake.
std::vector<Token> tokenize(std::string_view query);

} // namespace tidepool::search
