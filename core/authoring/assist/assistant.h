#pragma once

#include "core/lang/compile.h"
#include "core/lang/inquiry.h"

#include <optional>

namespace tidepool::assist {

using SymbolKind = NameKind;

/// Something that can be written. All of it is plain text.
struct Symbol {
    SymbolKind kind = SymbolKind::Variable;
    std::string name;
    /// As it would be declared: `float2 position`, `float Dot(float2 a, float2 b)`, `component Ball`.
    std::string signature;
    std::string documentation;
};

struct Completions {
    /// The word at the cursor, which a choice replaces. Empty where none is begun.
    SourceRange word;
    /// All that fits the place, whatever is typed of the word, so a list can narrow without asking
    /// again. The nearest come first, and no name comes twice.
    std::vector<Symbol> choices;
};

/// The call whose parentheses hold the cursor.
struct CallHelp {
    struct Overload {
        std::string signature;
        /// Each is a part of the signature, in order.
        std::vector<std::string> parameters;
        std::string documentation;
    };

    /// At least one.
    std::vector<Overload> overloads;
    /// The first overload with room for the arguments.
    std::size_t overload = 0;
    /// The parameter of that overload that the cursor is at. It may be past the last.
    std::size_t parameter = 0;
};

struct Hover {
    /// The name that it is about.
    SourceRange word;
    Symbol symbol;
    /// For a system, while the game compiles: its stage, then each wait with its reason.
    std::vector<std::string> schedule;
};

/// Answers an editor's questions about a game as it is typed, mistakes and all.
///
/// It never changes, so any threads may ask at once. Offsets count bytes; one that is out of range
/// gets no answer.
class Assistant {
public:
    /// Compiles the files, which are as `compile` takes them.
    explicit Assistant(Sources gameFiles, CompileOptions options = {});

    /// Its sources hold every range given out here, and its diagnostics carry their quick fixes.
    const Compilation& compilation() const;

    /// No choices in a comment, in text, or where a new name is being made up.
    /// Like the two below, it checks the game again, so keep it off the UI thread.
    Completions complete(FileId file, std::uint32_t offset) const;
    std::optional<CallHelp> callAt(FileId file, std::uint32_t offset) const;
    std::optional<Hover> hover(FileId file, std::uint32_t offset) const;
    /// The declared name, which may be in a package or the prelude.
    std::optional<SourceRange> definition(FileId file, std::uint32_t offset) const;

private:
    struct State;
    std::shared_ptr<const State> m_state;
};

} // namespace tidepool::assist
