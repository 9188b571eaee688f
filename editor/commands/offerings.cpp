#include "editor/commands/offerings.h"

#include "editor/commands/fuzzy_pattern.h"

#include <algorithm>
#include <tuple>

namespace tidepool {
namespace {

/// More than the editor has commands. Nobody scrolls further.
constexpr std::size_t mostOfferingsListed = 300;

// On the scale of FuzzyPattern, where a letter that begins a word is worth 8.
constexpr int forNameAlone = 4;
constexpr int forRecent = 14;
constexpr int forDisabled = -7;
constexpr int forKeys = 1000;

struct OfferingRank {
    int score = 0;
    qsizetype age = 0;
    qsizetype length = 0;
    std::size_t kind = 0;
    std::size_t index = 0;

    bool operator<(const OfferingRank& other) const
    {
        return std::tie(other.score, age, length, kind, index) <
               std::tie(score, other.age, other.length, other.kind, other.index);
    }
};

/// Returns the score, and from where in the text it was earned.
std::optional<std::pair<int, qsizetype>> matchRow(const FuzzyPattern& pattern, const Offerings::Searched& row)
{
    const std::optional<int> ofAll = pattern.scoreOf(row.text);
    if (!ofAll)
        return std::nullopt;
    const std::optional<int> ofName =
        row.nameStart == 0 ? ofAll : pattern.scoreOf(row.text.sliced(row.nameStart));
    if (ofName && *ofName + forNameAlone >= *ofAll)
        return std::pair(*ofName + forNameAlone, row.nameStart);
    return std::pair(*ofAll, qsizetype{0});
}

std::optional<OfferingRank> rankRow(const FuzzyPattern& pattern, const QString& typed,
                                    const Offerings::Searched& row, const QStringList& recent)
{
    const bool namesKeys =
        row.whole && typed.size() > 1 && row.whole->keys.contains(typed, Qt::CaseInsensitive);
    const auto match = matchRow(pattern, row);
    if (!match && !namesKeys)
        return std::nullopt;
    const qsizetype age = row.whole ? recent.indexOf(row.whole->id) : -1;
    OfferingRank rank{.score = namesKeys ? forKeys : match->first, .age = age};
    if (age >= 0)
        rank.score += forRecent;
    if (!pattern.isEmpty()) {
        rank.score += row.whole && !row.whole->isEnabled ? forDisabled : 0;
        rank.length = row.text.size() - row.nameStart;
    }
    return rank;
}

std::vector<int> matchedLetters(const FuzzyPattern& pattern, const Offerings::Searched& row)
{
    const auto match = matchRow(pattern, row);
    if (!match)
        return {};
    std::vector<int> letters = pattern.lettersIn(row.text.sliced(match->second));
    for (int& letter : letters)
        letter += static_cast<int>(match->second);
    return letters;
}

} // namespace

FoundOfferings searchOfferings(std::span<const Offerings* const> kinds, const QString& typed,
                               const QStringList& recent)
{
    const FuzzyPattern pattern(typed);
    std::vector<OfferingRank> ranks;
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        for (std::size_t index = 0; index < kinds[kind]->size(); ++index) {
            if (std::optional<OfferingRank> rank =
                    rankRow(pattern, typed, kinds[kind]->searched(index), recent)) {
                rank->kind = kind;
                rank->index = index;
                ranks.push_back(*rank);
            }
        }
    }
    FoundOfferings found{.count = ranks.size()};
    const std::span best = std::span(ranks).first(std::min(ranks.size(), mostOfferingsListed));
    std::partial_sort(ranks.begin(), ranks.begin() + std::ssize(best), ranks.end());
    for (const OfferingRank& rank : best) {
        const Offerings& kind = *kinds[rank.kind];
        found.listed.push_back(
            {kind.make(rank.index), matchedLetters(pattern, kind.searched(rank.index)), rank.age >= 0});
    }
    return found;
}

} // namespace tidepool
