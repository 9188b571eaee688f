#pragma once

#include "core/lang/check/names/lookup.h"
#include "core/lang/syntax/trees.h"

// These fill in the ReferenceIndex of CheckOptions, and return at once if there is none.
// Looking a name up is often only a question, so a use is noted where its meaning is settled.

namespace tidepool::checker {

/// `declaration` is the declared name, and may be nowhere.
void noteUse(Context& context, const syntax::Name& name, SourceRange declaration);
void noteUse(Context& context, const syntax::Name& name, const Entry& entry, Wanted wanted);
void noteEnumMember(Context& context, const syntax::Name& name, const TypeSymbol& enumeration,
                    std::size_t member);

void noteVariable(Context& context, const code::Variable& variable);
/// Once all is checked.
void noteDeclarations(Context& context, const syntax::Trees& files);

} // namespace tidepool::checker
