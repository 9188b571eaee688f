#include "core/lang/syntax/expressions.h"

#include <algorithm>

namespace tidepool::syntax {

std::string QualifiedName::text() const
{
    std::string joined;
    for (const Name& part : parts) {
        if (!joined.empty())
            joined += '.';
        joined += part.text;
    }
    return joined;
}

std::string_view spellingOf(Operator op)
{
    switch (op) {
    case Operator::Add: return "+";
    case Operator::Subtract:
    case Operator::Negate: return "-";
    case Operator::Multiply: return "*";
    case Operator::Divide: return "/";
    case Operator::Remainder: return "%";
    case Operator::BitAnd: return "&";
    case Operator::BitOr: return "|";
    case Operator::BitXor: return "^";
    case Operator::ShiftLeft: return "<<";
    case Operator::ShiftRight: return ">>";
    case Operator::Equal: return "==";
    case Operator::NotEqual: return "!=";
    case Operator::Less: return "<";
    case Operator::LessEqual: return "<=";
    case Operator::Greater: return ">";
    case Operator::GreaterEqual: return ">=";
    case Operator::LogicalAnd: return "&&";
    case Operator::LogicalOr: return "||";
    case Operator::Coalesce: return "??";
    case Operator::LogicalNot: return "!";
    case Operator::BitNot: return "~";
    }
    return {};
}

std::optional<QualifiedName> asQualifiedName(const Expr& expression)
{
    QualifiedName name{.range = expression.range};
    const Expr* link = &expression;
    while (const auto* member = std::get_if<MemberExpr>(&link->node)) {
        name.parts.push_back(member->member);
        link = member->base.get();
    }
    const auto* first = std::get_if<NameExpr>(&link->node);
    if (!first)
        return std::nullopt;
    name.parts.push_back({first->name, link->range});
    std::reverse(name.parts.begin(), name.parts.end());
    return name;
}

} // namespace tidepool::syntax
