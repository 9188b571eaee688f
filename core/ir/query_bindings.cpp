#include "core/ir/query_bindings.h"

namespace tidepool::ir {

std::vector<Binding> allChunkBindings(const code::RoutineParameter& query)
{
    std::vector<Binding> bindings{{Binding::Kind::Entities}, {Binding::Kind::Mask}};
    for (std::uint32_t index = 0; index < query.query.size(); ++index) {
        const code::RoutineParameter& component = query.query[index];
        if (component.kind != code::RoutineParameter::Kind::Component)
            continue;
        for (std::uint32_t leaf = 0; leaf < component.type->leaves.size(); ++leaf)
            bindings.push_back({Binding::Kind::Column, index, leaf, component.isMutable});
    }
    return bindings;
}

} // namespace tidepool::ir
