#pragma once

#include "core/ir/lookup_abi.h"
#include "core/ir/lower/lowering.h"

namespace tidepool::ir {

/// Reaches a component of any entity through a LookupTable. Each field is a load or a store of its own, so
/// the optimiser drops those that nothing uses. Not for a relationship.
class Lookup {
public:
    Lookup(Lowering& lowering, LookupSource source, ComponentId component, Place entity);

    // Each gives whether the entity has the component, and does nothing else if it has not.

    Place find();
    /// Only for a plain component, like `write`.
    Place read(Place value);
    /// Leaves `local` fields as they are.
    Place write(Place value);

private:
    Place reach(Use use, const Builder::Steps& whenFound);
    Place fetchTable(Use use);
    /// Gives the entity's chunk and row in one number.
    Place requireAlive(Place table);
    void requireColumns(Place table, Place chunk);
    void requirePresence();
    Place cellOf(std::size_t leaf, Use use);

    Place pointerAt(Place address, std::size_t offset);
    Place marked(Place address, Variable::Memory memory);
    Place withNumber(Operation operation, Place value, std::int64_t number);
    void require(Place condition) { m_build.leaveUnless(condition, m_missing); }

    Builder& m_build;
    const Program::Component& m_component;
    LookupSource m_source;
    ComponentId m_id;
    Place m_entity;
    Label m_missing;
    Place m_entry{};
    Place m_row{};
};

} // namespace tidepool::ir
