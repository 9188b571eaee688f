#include "core/ir/c_bindings.h"

namespace tidepool::ir {

std::vector<Binding> bindingsOfExternSystem(const code::Routine& system)
{
    std::vector<Binding> bindings;
    for (std::uint32_t index = 0; index < system.parameters.size(); ++index) {
        const code::RoutineParameter& parameter = system.parameters[index];
        if (parameter.kind == code::RoutineParameter::Kind::Singleton) {
            bindings.push_back({Binding::Kind::Value, index, 0, parameter.isMutable});
        } else if (parameter.kind == code::RoutineParameter::Kind::Component) {
            for (std::uint32_t leaf = 0; leaf < parameter.type->leaves.size(); ++leaf)
                bindings.push_back({Binding::Kind::Column, index, leaf, parameter.isMutable});
        }
    }
    if (system.isPerEntity)
        bindings.push_back({Binding::Kind::Entities});
    return bindings;
}

} // namespace tidepool::ir
