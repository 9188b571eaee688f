#pragma once

#include "core/base/diagnostic.h"
#include "core/lang/program/program.h"
#include "core/lang/syntax/trees.h"

namespace tidepool {

class ReferenceIndex;
struct Inquiry;

struct CheckOptions {
    /// Otherwise only the prelude functions that the game reaches are checked, and kept in the program.
    bool checksWholePrelude = false;
    /// If not null, it takes the mistakes inside prefabs and images, which then do not spoil the program.
    Diagnostics* sceneDiagnostics = nullptr;
    /// If not null, it is told what each name refers to.
    ReferenceIndex* references = nullptr;
    /// If not null, it is answered, and the program is left incomplete.
    Inquiry* inquiry = nullptr;
};

/// Resolves names, types, mutability and flow, and fills in `program`, whose sources must be set.
/// The files have no syntax errors, or were parsed as unfinished. The prelude's come first.
///
/// What needs the whole call graph, such as effects and order, is left to the analysis.
void check(const syntax::Trees& files, Program& program, Diagnostics& diagnostics, CheckOptions options = {});

} // namespace tidepool
