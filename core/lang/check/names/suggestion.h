#pragma once

#include "core/lang/check/context.h"

#include <set>

namespace tidepool::checker {

/// Finds the name that a misspelt one was most likely meant to be. The order in which names are
/// offered does not change the result.
class Suggestion {
public:
    Suggestion(const Context& context, std::string_view written);

    /// False once there are more errors than anyone reads: each search looks at every name.
    bool isWorthSeeking() const { return m_isWorthSeeking; }
    void consider(std::string_view name);
    /// Makes this the hint, whatever names come close. The first advice that is not empty stays.
    void insist(std::string_view advice, std::vector<Diagnostic::Fix> fixes = {});
    bool hasMatch() const { return !m_best.empty(); }
    /// "did you mean 'x'?", or `otherwise` if no name came close.
    std::string hint(std::string otherwise = {}) const;
    /// Gives that hint, and the fixes that go with it, to a diagnostic whose range is the name.
    void advise(Diagnostic& diagnostic, std::string otherwise = {}) const;
    /// "it has 'x', 'y'": every name that was offered. Empty if there were too many to read.
    std::string choices() const;

private:
    std::string_view m_written;
    /// Not null if the name is the word of an inquiry, which is then told every name offered.
    Inquiry* m_inquiry;
    bool m_isWorthSeeking;
    std::string m_best;
    std::size_t m_bestDistance;
    std::string m_advice;
    std::vector<Diagnostic::Fix> m_fixes;
    std::set<std::string> m_offered;
};

} // namespace tidepool::checker
