#pragma once

#include "core/lang/check/context.h"

namespace tidepool::checker {

/// Finds the name that a misspelt one was most likely meant to be. The order in which names are
/// offered does not change the result.
class Suggestion {
public:
    Suggestion(const Context& context, std::string_view written);

    /// False once there are more errors than anyone reads: each search looks at every name.
    bool isWorthSeeking() const { return m_isWorthSeeking; }
    void consider(std::string_view name);
    /// "did you mean 'x'?", or `otherwise` if no name came close.
    std::string hint(std::string otherwise = {}) const;

private:
    std::string_view m_written;
    bool m_isWorthSeeking;
    std::string m_best;
    std::size_t m_bestDistance;
};

} // namespace tidepool::checker
