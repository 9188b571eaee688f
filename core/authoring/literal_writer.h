#pragma once

#include "core/authoring/text/splice.h"
#include "core/lang/vocabulary.h"

namespace tidepool::syntax {
struct Expr;
}

namespace tidepool::authoring {

/// Writes values as Tide expressions that evaluate to the same bits.
class LiteralWriter {
public:
    /// Gives the text of a reference that is not null, or throws Refusal.
    using EntityText = std::function<std::string(Entity)>;

    /// For text that will stand at `scope`. The vocabulary and the scope must outlive the writer.
    LiteralWriter(const Vocabulary& vocabulary, const NameScope& scope, EntityText entityText = {})
        : m_vocabulary(vocabulary), m_scope(scope), m_entityText(std::move(entityText))
    {}

    /// Throws Refusal for what the language has no way to write, such as a map with entries.
    std::string write(ValueView value) const;

    /// `expression` is worth `before`. Makes it worth `after`, keeping the parts that stay the same:
    /// changing the y of `float2(WIDTH / 2, 1)` leaves its x as it is written.
    std::string rewrite(std::string_view expression, ValueView before, ValueView after) const;

private:
    std::string writeStruct(ValueView value) const;
    std::string writeItems(ValueView value) const;
    std::string writeArguments(ValueView value) const;
    void rewrite(std::string_view text, const syntax::Expr& written, ValueView before, ValueView after,
                 Splices& splices) const;

    const Vocabulary& m_vocabulary;
    const NameScope& m_scope;
    EntityText m_entityText;
};

/// A `string` literal. Throws Refusal for a control character that has no escape, such as a tab.
std::string quoted(std::string_view text);

} // namespace tidepool::authoring
