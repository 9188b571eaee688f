#include "core/lang/check/statements/switches.h"

#include "core/lang/check/declarations/constants.h"
#include "core/lang/check/expressions/expressions.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/optionals/wrappers.h"
#include "core/lang/check/problems/flow_problems.h"
#include "core/lang/check/statements/statements.h"

namespace tidepool::checker {

code::Switch checkSwitch(Body& body, const syntax::SwitchStmt& choice)
{
    code::Switch node{.subject = checkSwitchSubject(body, *choice.subject)};
    SwitchLabels labels(body, *node.subject->type);
    const ScopedValue canBreak(body.canBreak, true);
    node.sections.reserve(choice.sections.size());
    for (const syntax::SwitchStmt::Section& written : choice.sections) {
        code::Switch::Section& section = node.sections.emplace_back();
        body.sectionLabels[&section] = written.labels.back().range;
        for (const syntax::SwitchStmt::Label& label : written.labels)
            labels.add(section, label.value.get(), label.range);
        section.body = checkBlock(body, written.statements);
    }
    return node;
}

ExprPtr checkSwitchSubject(Body& body, const syntax::Expr& written)
{
    ExprPtr subject = checkValue(body, written);
    const Type& type = *subject->type;
    if (isInteger(type) || type.kind == TypeKind::Char || type.kind == TypeKind::Enum || isInvalid(type))
        return subject;
    if (refuseWrapper(body.context, *subject))
        return makeInvalid(written.range);
    return fail(body.context, problem::badSwitchSubject, written.range, type.name);
}

void SwitchLabels::add(code::Switch::Section& section, const syntax::Expr* written, SourceRange range)
{
    std::optional<std::int64_t> number;
    if (written) {
        number = integerOf(evaluateAs(m_body, *written, m_subject, "a case label"));
        if (!number)
            return;
        section.labels.push_back(*number);
    } else {
        section.isDefault = true;
    }
    if (const auto [earlier, isNew] = m_used.try_emplace(number, range); !isNew) {
        m_body.context
            .report(problem::duplicateLabel, range,
                    written ? m_body.context.quote(written->range) : "default")
            .notes.push_back({earlier->second, "the other one is here"});
    }
}

} // namespace tidepool::checker
