#include "core/lang/check/names/suggestion.h"

#include "core/lang/check/names/answers.h"
#include "core/lang/edit_distance.h"
#include "core/lang/quick_fixes.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace tidepool::checker {
namespace {

constexpr int errorsWorthAHint = 100;
constexpr std::size_t longestNameWorthAHint = 64;
constexpr std::size_t mostChoicesListed = 12;

} // namespace

Suggestion::Suggestion(const Context& context, std::string_view written)
    : m_written(written),
      m_inquiry(takeInquiry(context, written)),
      m_isWorthSeeking(context.options.inquiry ? m_inquiry != nullptr
                                               : context.diagnostics.errorCount() < errorsWorthAHint &&
                                                     written.size() <= longestNameWorthAHint),
      m_bestDistance(written.size() / 3)
{}

void Suggestion::consider(std::string_view name)
{
    if (!m_isWorthSeeking || name.empty() || name == m_written)
        return;
    if (m_inquiry)
        m_inquiry->offers.push_back({NameKind::Field, std::string(name)});
    if (m_offered.size() <= mostChoicesListed)
        m_offered.emplace(name);
    if (name.size() > m_written.size() + m_bestDistance)
        return;
    const std::size_t distance = editDistance(m_written, name);
    // The first letter's case tells a variable from a type, so it breaks a tie.
    const auto rank = [&](std::string_view candidate) {
        return std::pair(candidate.front() != m_written.front(), candidate);
    };
    if (distance < m_bestDistance ||
        (distance == m_bestDistance && (m_best.empty() || rank(name) < rank(m_best)))) {
        m_best = name;
        m_bestDistance = distance;
    }
}

void Suggestion::insist(std::string_view advice, std::vector<Diagnostic::Fix> fixes)
{
    if (!m_advice.empty())
        return;
    m_advice = advice;
    m_fixes = std::move(fixes);
}

void Suggestion::advise(Diagnostic& diagnostic, std::string otherwise) const
{
    diagnostic.hint = hint(std::move(otherwise));
    diagnostic.fixes = m_fixes;
    if (m_advice.empty() && hasMatch())
        diagnostic.fixes.push_back(fixes::replacing(diagnostic.range, m_best));
}

std::string Suggestion::choices() const
{
    if (m_offered.empty() || m_offered.size() > mostChoicesListed)
        return {};
    return fmt::format("it has '{}'", fmt::join(m_offered, "', '"));
}

std::string Suggestion::hint(std::string otherwise) const
{
    if (!m_advice.empty())
        return m_advice;
    return m_best.empty() ? std::move(otherwise) : fmt::format("did you mean '{}'?", m_best);
}

} // namespace tidepool::checker
