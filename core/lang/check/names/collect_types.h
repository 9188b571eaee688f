#pragma once

#include "core/lang/check/context.h"

namespace tidepool::checker {

/// Enters `int`, `float2`, `World` and the other types that no file declares.
void declareBuiltInTypes(Context& context);

/// Makes the symbol of a record, an enum or an alias, and those of a record's methods.
TypeSymbol& declareType(Context& context, const Site& site, const syntax::Decl& declaration,
                        std::string name);

/// The name in the declaration of a type that is not built in.
const syntax::Name& nameOf(const TypeSymbol& symbol);

FunctionSymbol& declareFunction(Context& context, const Site& site, const syntax::Decl& declaration,
                                const syntax::FunctionDecl& function, std::string name);

} // namespace tidepool::checker
