#pragma once

#include "core/lang/check/body.h"

/// What the match may read of the input and the devices.
namespace tidepool::checker {

/// Whether this is `.pressed`, `.down` or `.up` on a bool of the input.
bool isInputEdge(const Body& body, const code::Expr& base, std::string_view member);
/// `.down` and `.up` compare the bool with what it was a tick ago.
ExprPtr readInputEdge(Body& body, ExprPtr now, std::string_view member, SourceRange range);

/// Given the input as the match reads it, the history that it is a part of. Else null.
ExprPtr takeInputHistory(const Body& body, code::Expr& input);

/// Reports match code that reads a part of the devices which depends on this machine's window.
bool refuseLocalDeviceField(Body& body, const code::Expr& base, const syntax::Name& member);

} // namespace tidepool::checker
