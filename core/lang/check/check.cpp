#include "core/lang/check/check.h"

#include "core/lang/check/assets/asset_types.h"
#include "core/lang/check/context.h"
#include "core/lang/check/declarations/bodies.h"
#include "core/lang/check/declarations/constants.h"
#include "core/lang/check/declarations/ordering.h"
#include "core/lang/check/declarations/records.h"
#include "core/lang/check/declarations/routines.h"
#include "core/lang/check/declarations/settings.h"
#include "core/lang/check/declarations/signatures.h"
#include "core/lang/check/flow/call_rules.h"
#include "core/lang/check/names/collect.h"

namespace tidepool {

void check(std::span<const syntax::File> files, Program& program, Diagnostics& diagnostics,
           CheckOptions options)
{
    checker::Context context(program, diagnostics, options);
    checker::collectDeclarations(context, files);
    checker::markAssetHandles(context);

    // Declarations refer to each other in any order, so each of these also runs on demand.
    checker::checkTypes(context);
    checker::checkConstants(context);
    checker::checkSignatures(context);

    checker::checkSettings(context);
    checker::declareRoutines(context);
    checker::resolveOrdering(context);
    checker::checkBodies(context);
    checker::checkCallRules(context);
}

} // namespace tidepool
