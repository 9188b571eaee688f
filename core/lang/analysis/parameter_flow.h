#pragma once

#include "core/lang/program/program.h"

#include <unordered_map>

namespace tidepool::analysis {

/// Variables that some rule cares about, each with the first place that makes it so.
using MarkedVariables = std::unordered_map<const code::Variable*, SourceRange>;

/// Where whole components and singletons are handed to functions.
class ParameterFlow {
public:
    struct Handover {
        /// Null if the argument is anything but a variable.
        const code::Variable* argument;
        const code::Variable* parameter;
        SourceRange range;
    };

    explicit ParameterFlow(const Program& program);

    /// In source order within each body.
    const std::vector<Handover>& handovers() const { return m_handovers; }
    /// Also marks each variable that is handed to a marked parameter, through any number of calls.
    void spreadToCallers(MarkedVariables& marked) const;

private:
    std::vector<Handover> m_handovers;
};

/// The variable that an expression is, as a whole; else null.
const code::Variable* wholeVariableOf(const code::Expr& expression);

} // namespace tidepool::analysis
