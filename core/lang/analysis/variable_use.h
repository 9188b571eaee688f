#pragma once

#include "core/lang/program/function.h"

#include <set>
#include <unordered_map>

namespace tidepool::analysis {

/// How a body uses one of its variables.
struct VariableUse {
    /// `n += 1` alone is no read: nothing comes of the value.
    bool isRead = false;
    /// Passing it as `mut` counts, whatever the callee does.
    bool isWritten = false;
    /// For a struct: the fields really touched, in the functions it is passed to as well.
    std::set<std::size_t> fieldsRead;
    std::set<std::size_t> fieldsWritten;
};

/// Finds out how bodies use their variables, and remembers.
class VariableUses {
public:
    const VariableUse& of(const code::Body& body, const code::Variable& variable);
    /// Null where the callee is out of sight: a native, a recursion, or the end of a long chain.
    const VariableUse* ofParameter(const code::Function& callee, std::size_t parameter);

private:
    struct Survey {
        bool isComplete = false;
        std::unordered_map<const code::Variable*, VariableUse> uses;
    };

    Survey& survey(const code::Body& body);

    std::unordered_map<const code::Body*, Survey> m_surveys;
    int m_depth = 0;
};

} // namespace tidepool::analysis
