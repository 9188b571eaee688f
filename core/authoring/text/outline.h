#pragma once

#include "core/authoring/text/splice.h"
#include "core/lang/name_scope.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <unordered_map>

// Where the prefabs of one text are, down to each field. It is far lighter than the syntax tree,
// which is what lets the editor keep a scene of 100,000 entities and follow each edit of it.

namespace tidepool::authoring {

/// `kilos = 10`
struct FieldText {
    std::string name;
    Span span;
    Span value;
    /// Each name in the value, dotted or not, that stands where an entity could.
    std::vector<Span> paths;

    bool operator==(const FieldText&) const = default;
};

/// `Load { kilos = 10 };`, or an edge: `Follows(Boss) { delay = 1 };` or `without Follows(Boss);`
struct Entry {
    /// As written.
    std::string name;
    Span nameSpan;
    Span span;
    std::optional<Span> braces;
    std::vector<FieldText> fields;
    /// A dotted path or `this`. Empty for a component, as are the two spans.
    std::string target;
    Span targetSpan;
    Span parentheses;
    bool isWithout = false;

    bool isEdge() const { return !target.empty(); }
    /// Where its braces go.
    std::size_t headEnd() const { return isEdge() ? parentheses.end : nameSpan.end; }
    const FieldText* findField(std::string_view fieldName) const;
    bool operator==(const Entry&) const = default;
};

/// `entity Big : Cart { ... }`, or the body of a prefab.
class Block {
public:
    std::string name;
    /// As written; empty if it has none.
    std::string base;
    Span span;
    Span nameSpan;
    /// Without a base, the empty span after the name.
    Span baseSpan;
    Span braces;
    std::vector<Entry> entries;
    std::vector<Block> children;
    /// Differs whenever the block's text does, and is never given out twice.
    std::uint64_t revision = 0;

    const Block* findChild(std::string_view childName) const;

private:
    /// Made when first needed, if there are many.
    mutable std::unique_ptr<std::unordered_map<std::string_view, const Block*>> m_childrenByName;
};

struct PrefabText {
    /// Qualified.
    std::string name;
    NameScope scope;
    Block root;
};

struct Outline {
    std::vector<PrefabText> prefabs;
    /// The file's own, outside any `namespace` block.
    NameScope scope;
    /// The end of its last `using` or `namespace` line's name; 0 if it has none.
    std::size_t headerEnd = 0;
    /// The line of the first syntax error. The rest is then the parser's best guess.
    std::optional<int> brokenLine;
};

Outline outlineOf(std::string_view text);

/// The same as outlineOf(text), given the outline from before `splices` made that text. It parses
/// only the blocks that they touch.
Outline outlineAfter(Outline before, const Splices& splices, std::string_view text);

} // namespace tidepool::authoring
