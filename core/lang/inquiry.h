#pragma once

#include "core/base/source.h"

namespace tidepool {

enum class NameKind : std::uint8_t {
    Variable,
    Field,
    Property,
    Method,
    Function,
    EnumMember,
    Constant,
    Type,
    Prefab,
    Namespace,
    Routine,
    Attribute,
    Keyword,
};

/// An editor's question to the checker: which names could stand here?
///
/// The editor writes `word` at that place. Where the checker comes to look it up, it lists all that
/// it would have found instead, so the answer follows the same rules as the compiler.
struct Inquiry {
    /// Nothing can be declared with this prefix.
    static constexpr std::string_view word = "tide_asked";

    struct Offer {
        NameKind kind = NameKind::Variable;
        std::string name;
        /// Of its name. Nowhere for what is built into the compiler.
        SourceRange declaredAt;
        /// The name of the type of its value, where no declaration spells that out.
        std::string type;
        /// How to call it, where no declaration says: `Entity Spawn(components...)`.
        std::string form;
        std::string documentation;
    };

    /// Of the word. Only the body of code that holds it is checked.
    SourceRange place;
    bool isAnswered = false;
    /// The nearest first, and one for each overload.
    std::vector<Offer> offers;
};

} // namespace tidepool
