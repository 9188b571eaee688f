#pragma once

#include "core/base/source.h"

#include <string>
#include <vector>

namespace tidepool {

/// Prose in which some words lead to the source. The editor makes links of them.
struct Sentence {
    struct Phrase {
        std::string text;
        /// Nowhere for plain words.
        SourceRange range;
    };

    std::vector<Phrase> phrases;

    Sentence& add(std::string text, SourceRange range = {});
    Sentence& add(const Sentence& other);

    std::string text() const;
    /// With `(game.tide:12)` after each phrase that leads somewhere.
    std::string textWithPlaces(const Sources& sources) const;
};

} // namespace tidepool
