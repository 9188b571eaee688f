#pragma once

#include "core/authoring/assist/assistant.h"
#include "core/lang/syntax/trees.h"

#include <map>

namespace tidepool::assist {

struct Description {
    Symbol symbol;
    /// Nothing unless it can be called.
    std::optional<CallHelp::Overload> call;
};

/// Puts what a game, its packages and the prelude declare into words.
class Descriptions {
public:
    Descriptions() = default;
    Descriptions(const Sources& sources, const syntax::Trees& files);

    /// By its declared name. Null for a local or a parameter.
    const Description* find(SourceRange declaredAt) const;
    Description describe(const Inquiry::Offer& offer) const;

private:
    std::map<SourceRange, Description> m_declared;
};

} // namespace tidepool::assist
