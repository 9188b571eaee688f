#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace tidepool {

/// What was typed to find a name. The letters of each word must be in the name, in their order and in any
/// case. The words may come in any order.
class FuzzyPattern {
public:
    explicit FuzzyPattern(const QString& typed);

    bool isEmpty() const { return m_words.isEmpty(); }
    /// Higher where the letters begin words or follow each other. Nothing if `text` does not match.
    std::optional<int> scoreOf(QStringView text) const;
    /// Which letters of `text` give that score, in ascending order.
    std::vector<int> lettersIn(QStringView text) const;

private:
    /// Fills m_scores, and returns where the word's last letter is best matched.
    std::optional<int> align(const QString& word, QStringView text) const;

    QStringList m_words;
    /// A row for each letter of a word: the best score if it is matched at that place of the text.
    mutable std::vector<int> m_scores;
};

} // namespace tidepool
