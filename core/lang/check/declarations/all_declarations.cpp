#include "core/lang/check/declarations/all_declarations.h"

#include "core/lang/check/assets/asset_types.h"
#include "core/lang/check/declarations/constants.h"
#include "core/lang/check/declarations/records.h"
#include "core/lang/check/declarations/signatures.h"
#include "core/lang/check/names/collect.h"

namespace tidepool::checker {

void checkDeclarations(Context& context, const syntax::Trees& files)
{
    collectDeclarations(context, files);
    markAssetHandles(context);
    context.program.transform = ComponentId{context.symbols.prelude.find("Transform")->type->id};
    context.program.childOf = ComponentId{context.symbols.prelude.find("ChildOf")->type->id};

    // Declarations refer to each other in any order, so each of these also runs on demand.
    checkTypes(context);
    checkConstants(context);
    checkSignatures(context);
}

} // namespace tidepool::checker
