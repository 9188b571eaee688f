#include "core/runtime/game_fault.h"

#include <array>

namespace tidepool {

Diagnostic GameFault::diagnostic() const
{
    static constexpr std::array<std::string_view, 4> codes{"stopped", "stack-overflow", "endless-events",
                                                           "raised"};
    Diagnostic result{.code = codes.at(static_cast<std::size_t>(kind)), .range = range, .message = reason};
    if (!circumstances.empty())
        result.notes.push_back({.message = circumstances});
    return result;
}

} // namespace tidepool
