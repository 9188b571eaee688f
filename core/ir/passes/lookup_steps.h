#pragma once

#include "core/ir/builder.h"
#include "core/lang/program/program.h"

namespace tidepool::ir {

/// Emits the way from a handle to the cells of a component, through a LookupTable. Each field is a load or a
/// store of its own, so the optimiser drops those that nothing uses.
///
/// Each step leaves the scope `missing` where the entity turns out not to have the component.
class LookupSteps {
public:
    LookupSteps(Builder& build, const Program& program, const Lookup& lookup, Label missing);

    /// Gives the entity's chunk and row in one number.
    Place findLink(Place entity);
    /// Copies the lookup's value, if it has one.
    void follow(Place link);

private:
    Place fetchTable();
    void requireColumns(Place table, Place chunk);
    void requirePresence();
    Place cellOf(std::size_t leaf);

    Place pointerAt(Place address, std::size_t offset);
    Place marked(Place address, Variable::Memory memory);
    Place withNumber(Operation operation, Place value, std::int64_t number);
    void require(Place condition) { m_build.leaveUnless(condition, m_missing); }

    Builder& m_build;
    const Program::Component& m_component;
    Lookup m_lookup;
    Label m_missing;
    Place m_entry{};
    Place m_row{};
};

} // namespace tidepool::ir
