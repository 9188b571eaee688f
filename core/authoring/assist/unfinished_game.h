#pragma once

#include "core/authoring/assist/descriptions.h"
#include "core/lang/references.h"
#include "core/lang/syntax/unfinished.h"

namespace tidepool::assist {

/// A game read as far as it makes sense, whatever its syntax errors.
class UnfinishedGame {
public:
    /// `word` is where Inquiry::word stands, if it does.
    UnfinishedGame(Sources gameFiles, const CompileOptions& options, SourceRange word = {});

    /// Those that are true in `#if`.
    const syntax::Symbols& symbols() const { return m_caret.symbols; }
    Descriptions descriptions() const { return {*m_sources, m_files}; }
    ReferenceIndex index() const;
    /// The names and then the keywords that could stand where the word does.
    std::vector<Inquiry::Offer> offers() const;

private:
    std::shared_ptr<Sources> m_sources;
    SourceRange m_word;
    syntax::Caret m_caret;
    syntax::Trees m_files;
};

} // namespace tidepool::assist
