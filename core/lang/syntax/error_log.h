#pragma once

#include "core/lang/syntax/problems.h"

namespace tidepool::syntax {

/// Takes the syntax errors of one file, up to a limit: a file that is no Tide at all would
/// otherwise bury its reader.
class ErrorLog {
public:
    explicit ErrorLog(Diagnostics& diagnostics) : m_diagnostics(diagnostics) {}

    void add(Diagnostic diagnostic)
    {
        if (isFull())
            return;
        ++m_count;
        m_diagnostics.add(isFull() ? diagnose(problems::tooManyErrors, diagnostic.range)
                                   : std::move(diagnostic));
    }

    bool isFull() const { return m_count > limit; }

private:
    static constexpr int limit = 25;

    Diagnostics& m_diagnostics;
    int m_count = 0;
};

} // namespace tidepool::syntax
