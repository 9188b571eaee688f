#pragma once

#include "core/base/diagnostic.h"
#include "core/runtime/c/c_build.h"

namespace tidepool {

/// For what keeps the C code from being built, and is at no line of it.
Diagnostic diagnoseCBuild(const std::string& reason, SourceRange range);

/// The errors in what a compiler or linker printed; at least one. The C files that they are in are
/// added to `files`. Any that names no line of the game is put at `fallback`.
std::vector<Diagnostic> diagnoseCFailure(const std::string& output, const CSources& sources, Sources& files,
                                         SourceRange fallback);

} // namespace tidepool
