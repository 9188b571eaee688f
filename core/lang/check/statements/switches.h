#pragma once

#include "core/lang/check/body.h"

namespace tidepool::checker {

code::Switch checkSwitch(Body& body, const syntax::SwitchStmt& choice);

/// What a switch chooses by: an integer, a char or an enum.
ExprPtr checkSwitchSubject(Body& body, const syntax::Expr& written);

/// The labels of one switch, which must be distinct constants.
class SwitchLabels {
public:
    SwitchLabels(Body& body, const Type& subject) : m_body(body), m_subject(subject) {}

    /// `written` is null for the default.
    void add(code::Switch::Section& section, const syntax::Expr* written, SourceRange range);

private:
    Body& m_body;
    const Type& m_subject;
    /// The default has no number.
    std::map<std::optional<std::int64_t>, SourceRange> m_used;
};

} // namespace tidepool::checker
