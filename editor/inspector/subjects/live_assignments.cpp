#include "editor/inspector/subjects/live_assignments.h"

#include "core/authoring/refusal.h"
#include "core/ecs/values/comparison.h"

namespace tidepool {

void LiveAssignments::writeTo(WorldWriter& writer) const
{
    if (relationship && &writer.program() != program.get())
        throw authoring::Refusal("The code was reloaded meanwhile, so the edge was not changed.");
    for (const auto& [world, address, from, to, target] : all) {
        if (relationship)
            writer.setEdgeField({world, address.entity}, *relationship, target, path, to.view());
        // What was on show may be what the user wants, and yet no longer what the game has.
        else if (areIdentical(from.view(), to.view()) && !address.path.empty())
            writer.set(world, address, to.view());
        else
            writer.setDifferences(world, address, from.view(), to.view());
    }
}

} // namespace tidepool
