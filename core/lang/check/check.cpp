#include "core/lang/check/check.h"

#include "core/lang/assets/assets.h"
#include "core/lang/check/declarations/all_declarations.h"
#include "core/lang/check/declarations/settings.h"
#include "core/lang/check/flow/call_rules.h"
#include "core/lang/check/names/indexing.h"
#include "core/lang/check/prefabs/prefabs.h"
#include "core/lang/check/routines/bodies.h"
#include "core/lang/check/routines/ordering.h"
#include "core/lang/check/routines/overrides.h"
#include "core/lang/check/routines/routines.h"

#include <algorithm>
#include <utility>

namespace tidepool {
namespace {

enum class Overrides : std::uint8_t { Applied, Ignored };

/// A mistake in a routine's parameters leaves open which world its body acts on.
void dropBodiesOfBrokenRoutines(checker::Context& context)
{
    for (const checker::RoutineSymbol& symbol : context.symbols.routines) {
        if (symbol.isBroken)
            symbol.routine->body.block = {};
    }
}

/// Gives the declarations that overrides replaced.
std::vector<SourceRange> runCheckerPasses(const syntax::Trees& files, Program& program,
                                          Diagnostics& diagnostics, CheckOptions options, Overrides overrides)
{
    checker::Context context(program, diagnostics, options);
    checker::checkDeclarations(context, files);
    if (overrides == Overrides::Ignored)
        context.symbols.overrides.clear();
    std::vector<SourceRange> replaced = checker::resolveOverrides(context);

    if (options.sceneDiagnostics)
        std::swap(diagnostics, *options.sceneDiagnostics);
    program.prefabs = checker::checkPrefabs(context);
    if (options.sceneDiagnostics)
        std::swap(diagnostics, *options.sceneDiagnostics);

    checker::checkSettings(context);
    checker::declareRoutines(context);
    checker::resolveOrdering(context);
    checker::checkBodies(context);
    checker::checkCallRules(context);
    checker::noteDeclarations(context, files);
    if (diagnostics.hasErrors())
        dropBodiesOfBrokenRoutines(context);
    return replaced;
}

} // namespace

void check(const syntax::Trees& files, Program& program, Diagnostics& diagnostics, CheckOptions options)
{
    const std::vector<SourceRange> replaced =
        runCheckerPasses(files, program, diagnostics, options, Overrides::Applied);
    if (replaced.empty())
        return;

    // Replaced code must be free of errors and yet leave no trace, so it is checked in a program of its own.
    Program original;
    original.sources = program.sources;
    original.assets = std::make_shared<Assets>();
    Diagnostics found;
    runCheckerPasses(files, original, found, options, Overrides::Ignored);
    for (const Diagnostic& diagnostic : found.sorted()) {
        const SourceRange at = diagnostic.range;
        const auto holds = [&](SourceRange range) {
            return range.file == at.file && range.begin <= at.begin && at.end <= range.end;
        };
        if (diagnostic.severity == Severity::Error && std::ranges::any_of(replaced, holds))
            diagnostics.add(diagnostic);
    }
}

} // namespace tidepool
