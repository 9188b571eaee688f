#include "core/lang/check/names/suggestion.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

namespace tidepool::checker {
namespace {

constexpr int errorsWorthAHint = 100;
constexpr std::size_t longestNameWorthAHint = 64;
constexpr std::size_t mostChoicesListed = 12;

bool isSameLetter(char a, char b)
{
    const auto lower = [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    };
    return lower(a) == lower(b);
}

/// How many letters must be inserted, dropped, changed or swapped, whatever their case.
std::size_t editDistance(std::string_view a, std::string_view b)
{
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> previous(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(previous);
        previous.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t change = isSameLetter(a[i - 1], b[j - 1]) ? 0 : 1;
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + change});
            if (i > 1 && j > 1 && isSameLetter(a[i - 1], b[j - 2]) && isSameLetter(a[i - 2], b[j - 1]))
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

} // namespace

Suggestion::Suggestion(const Context& context, std::string_view written)
    : m_written(written),
      m_isWorthSeeking(context.diagnostics.errorCount() < errorsWorthAHint &&
                       written.size() <= longestNameWorthAHint),
      m_bestDistance(written.size() / 3)
{}

void Suggestion::consider(std::string_view name)
{
    if (!m_isWorthSeeking || name.empty() || name == m_written)
        return;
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

void Suggestion::insist(std::string_view advice)
{
    if (m_advice.empty())
        m_advice = advice;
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
