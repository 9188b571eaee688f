#include "editor/commands/fuzzy_pattern.h"

#include "editor/widgets/wording.h"

#include <algorithm>
#include <span>

namespace tidepool {
namespace {

constexpr int noMatch = -1'000'000;
constexpr int forTextStart = 10;
constexpr int forWordStart = 8;
constexpr int forFollowing = 9;
constexpr int forGap = -3;

char16_t folded(QChar letter)
{
    const char16_t code = letter.unicode();
    if (code >= 128)
        return letter.toCaseFolded().unicode();
    return code >= 'A' && code <= 'Z' ? static_cast<char16_t>(code - 'A' + 'a') : code;
}

bool holdsInOrder(QStringView text, QStringView word)
{
    const auto* wanted = word.begin();
    for (const QChar letter : text) {
        if (folded(letter) == wanted->unicode() && ++wanted == word.end())
            return true;
    }
    return false;
}

int worthOfPlace(QStringView text, int place)
{
    if (place == 0)
        return forTextStart;
    const QChar before = text[place - 1];
    const QChar here = text[place];
    const bool startsWord = !before.isLetterOrNumber() || (here.isUpper() && !before.isUpper()) ||
                            here.isDigit() != before.isDigit();
    return startsWord ? forWordStart : 0;
}

int bestPlaceIn(std::span<const int> scores)
{
    return static_cast<int>(std::ranges::max_element(scores) - scores.begin());
}

} // namespace

FuzzyPattern::FuzzyPattern(const QString& typed) : m_words(wordsOf(typed))
{
    for (QString& word : m_words)
        std::ranges::transform(word, word.begin(), [](QChar letter) { return QChar(folded(letter)); });
}

std::optional<int> FuzzyPattern::align(const QString& word, QStringView text) const
{
    if (!holdsInOrder(text, word))
        return std::nullopt;
    const auto width = static_cast<int>(text.size());
    m_scores.assign(word.size() * width, noMatch);
    int* row = m_scores.data();
    for (int letter = 0; letter < word.size(); ++letter, row += width) {
        int afterGap = letter == 0 ? 0 : noMatch;
        for (int place = letter; place < width; ++place) {
            const int before = letter == 0 ? noMatch : row[place - 1 - width];
            if (folded(text[place]) == word[letter].unicode()) {
                const int worth = worthOfPlace(text, place);
                row[place] = std::max(afterGap + worth, before + forFollowing);
            }
            afterGap = std::max(afterGap, before + forGap);
        }
    }
    return bestPlaceIn(std::span(m_scores).last(width));
}

std::optional<int> FuzzyPattern::scoreOf(QStringView text) const
{
    int score = 0;
    for (const QString& word : m_words) {
        const std::optional<int> last = align(word, text);
        if (!last)
            return std::nullopt;
        score += std::span(m_scores).last(text.size())[*last];
    }
    return score;
}

std::vector<int> FuzzyPattern::lettersIn(QStringView text) const
{
    std::vector<int> places;
    for (const QString& word : m_words) {
        const std::optional<int> last = align(word, text);
        if (!last)
            return {};
        const auto row = [&](qsizetype letter) {
            return std::span(m_scores).subspan(letter * text.size(), text.size());
        };
        int place = *last;
        for (qsizetype letter = word.size() - 1; letter > 0; --letter) {
            places.push_back(place);
            const bool follows = row(letter)[place] == row(letter - 1)[place - 1] + forFollowing;
            place = follows ? place - 1 : bestPlaceIn(row(letter - 1).first(place - 1));
        }
        places.push_back(place);
    }
    std::ranges::sort(places);
    return places;
}

} // namespace tidepool
