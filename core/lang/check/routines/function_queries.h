#pragma once

#include "core/lang/check/body.h"

namespace tidepool::checker {

/// Works out what a query parameter of a function picks, and enters it in the program.
void declareFunctionQuery(Context& context, const Instance& function, const syntax::Parameter& written,
                          const code::Variable& variable);

/// The query parameter, of the routine or the function, that an expression names; else null.
const code::RoutineParameter* queryAt(const Body& body, const code::Expr& expression);

/// Reports an argument that gives other rows than the parameter is declared with.
ExprPtr passQuery(Body& body, ExprPtr argument, const code::Variable& parameter);

} // namespace tidepool::checker
