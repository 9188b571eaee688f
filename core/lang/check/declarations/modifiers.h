#pragma once

#include "core/lang/check/context.h"

namespace tidepool::checker {

/// Reports each word before a declaration that is misplaced or needs a feature that we lack.
void checkModifiers(Context& context, const Site& site, const syntax::Decl& declaration);
void checkModifiers(Context& context, const Site& site, const syntax::RecordDecl::Member& member);

/// Reports if it is not.
bool checkFunctionIsSupported(Context& context, const Site& site, const syntax::FunctionDecl& function);
/// Whether it is of a kind that can be `virtual`, or an `override`.
bool isReplaceable(const syntax::Decl& declaration);

} // namespace tidepool::checker
