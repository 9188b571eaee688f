#include "core/ir/passes/lookup_steps.h"
#include "core/ir/pipeline.h"

namespace tidepool::ir {

void expandLookups(Module& module, const Program& program)
{
    for (Function& function : module.functions) {
        Builder build(function);
        build.rewrite(function.body, [&](Instruction& instruction) {
            const auto* lookup = std::get_if<Lookup>(&instruction);
            if (!lookup)
                return build.emit(std::move(instruction));
            const Label missing = function.newLabel();
            LookupSteps steps(build, program, *lookup, missing);
            build.copyBits(lookup->found, build.zero(*lookup->found.type));
            build.scope(missing, [&] {
                steps.follow(steps.findLink(lookup->entity));
                build.copyBits(lookup->found, build.integer(*lookup->found.type, 1));
            });
        });
    }
}

} // namespace tidepool::ir
