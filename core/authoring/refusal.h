#pragma once

#include <fmt/core.h>

#include <stdexcept>

namespace tidepool::authoring {

/// An edit that cannot be made. Its message is a sentence for the user, which says why.
class Refusal : public std::runtime_error {
public:
    template <class... Arguments>
    explicit Refusal(fmt::format_string<Arguments...> sentence, Arguments&&... arguments)
        : std::runtime_error(fmt::format(sentence, std::forward<Arguments>(arguments)...))
    {}
};

} // namespace tidepool::authoring
