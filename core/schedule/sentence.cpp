#include "core/schedule/sentence.h"

#include <fmt/core.h>

namespace tidepool {

Sentence& Sentence::add(std::string text, SourceRange range)
{
    phrases.push_back({std::move(text), range});
    return *this;
}

Sentence& Sentence::add(const Sentence& other)
{
    phrases.insert(phrases.end(), other.phrases.begin(), other.phrases.end());
    return *this;
}

std::string Sentence::text() const
{
    std::string whole;
    for (const Phrase& phrase : phrases)
        whole += phrase.text;
    return whole;
}

std::string Sentence::textWithPlaces(const Sources& sources) const
{
    std::string whole;
    for (const auto& [text, range] : phrases) {
        whole += text;
        if (range.isSomewhere())
            whole += fmt::format(" ({}:{})", sources[range.file].name(), sources.locate(range).line);
    }
    return whole;
}

} // namespace tidepool
