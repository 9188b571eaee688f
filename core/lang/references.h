#pragma once

#include "core/lang/compile.h"

#include <map>
#include <set>
#include <span>

namespace tidepool {

/// Something that a name can refer to.
struct Declaration {
    enum class Kind : std::uint8_t {
        Type,
        Field,
        EnumMember,
        Constant,
        Asset,
        Prefab,
        Function,
        Routine,
        Variable
    };

    Kind kind = Kind::Type;
    /// Qualified, unless it is a variable's: `Farm.Cart.load`.
    std::string name;
    /// Of that name where it is declared. No two declarations share one.
    SourceRange range;
    /// "a component", "a field".
    std::string_view noun;
    /// The name of the type of its value, if it has one.
    std::string type;
    std::string documentation;
};

/// What each name in a game refers to, as the checker resolved it. Namespaces, and the types and
/// members that the prelude does not spell out, such as `float2` and its `x`, are not in it.
class ReferenceIndex {
public:
    struct Reference {
        /// One identifier.
        SourceRange name;
        /// A Declaration's range.
        SourceRange declaration;

        auto operator<=>(const Reference&) const = default;
    };

    const std::map<SourceRange, Declaration>& declarations() const { return m_declarations; }
    /// In source order. Each declaration refers to itself.
    std::span<const Reference> references() const { return m_references; }
    /// Those that `#if` turns off, whose names are never resolved. In source order.
    const std::set<SourceRange>& inactiveLines() const { return m_inactiveLines; }

    /// What the name at or just before an offset refers to, or null.
    const Declaration* meaningAt(FileId file, std::uint32_t offset) const;
    /// In source order.
    std::vector<SourceRange> placesOf(const Declaration& declaration) const;

    // For the checker, which may come upon one name many times, and in any order.
    void add(Declaration declaration);
    void add(Reference reference) { m_references.push_back(reference); }
    void addInactiveLine(SourceRange line) { m_inactiveLines.insert(line); }
    void finish();

private:
    std::map<SourceRange, Declaration> m_declarations;
    std::vector<Reference> m_references;
    std::set<SourceRange> m_inactiveLines;
};

struct IndexedCompilation {
    Compilation compilation;
    /// Empty after a syntax error. Other errors leave gaps in it.
    ReferenceIndex index;
};

/// As `compile`, which does not pay for an index.
IndexedCompilation compileAndIndex(Sources gameFiles, const CompileOptions& options = {});

} // namespace tidepool
