#pragma once

#include <random>
#include <span>
#include <string>
#include <string_view>

namespace tidepool::fuzz {

/// Changes text by whole names, numbers, brackets and lines. Unlike changed bytes, those mostly still parse,
/// and so reach the checker.
class TextMutator {
public:
    /// The words must outlive it.
    TextMutator(std::span<const std::string> words, unsigned seed) : m_words(words), m_random(seed) {}

    /// Makes one change, with parts of `donor`, which may be the text itself. Neither is empty.
    std::string mutate(std::string_view text, std::string_view donor);

private:
    /// The part of the text to replace, and what with.
    struct Swap {
        std::string_view old;
        std::string fresh;
    };

    Swap swapPiece(std::string_view text, std::string_view donor);
    Swap swapPhrase(std::string_view text, std::string_view donor);
    Swap swapLine(std::string_view text, std::string_view donor);

    /// A name or number with the members, brackets and calls that follow it, or else a pair of brackets.
    std::string_view anyPhrase(std::string_view text);
    std::string_view anyLine(std::string_view text);
    std::size_t below(std::size_t end) { return m_random() % end; }
    template <class Items>
    const auto& anyOf(const Items& items)
    {
        return items[below(std::size(items))];
    }

    std::span<const std::string> m_words;
    std::minstd_rand m_random;
};

} // namespace tidepool::fuzz
