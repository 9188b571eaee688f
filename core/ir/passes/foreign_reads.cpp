#include "core/ir/passes/foreign_reads.h"

#include "core/ir/walk.h"

#include <algorithm>
#include <set>

namespace tidepool::ir {
namespace {

bool overlaps(const Place& place, const Place& leaf)
{
    return !place.isIndirect && place.variable == leaf.variable &&
           place.offset < leaf.offset + leaf.type->size && leaf.offset < place.offset + place.type->size;
}

/// A lookup fetches a whole component, which is often copied about before a field or two are picked.
class UseFinder {
public:
    /// What gets into `outliving` counts as used.
    UseFinder(Block& body, std::set<VariableId> outliving) : m_body(body), m_outliving(std::move(outliving))
    {}

    /// Whether the leaf at this place, or any copy of it, is more than copied.
    bool isUsed(Place leaf)
    {
        if (leaf.isIndirect || m_outliving.contains(leaf.variable))
            return true;
        if (!m_followed.emplace(leaf.variable, leaf.offset).second)
            return false;
        bool used = false;
        forEachInstruction(m_body,
                           [&](Instruction& instruction) { used = used || isUsedBy(instruction, leaf); });
        return used;
    }

private:
    bool isUsedBy(Instruction& instruction, Place leaf)
    {
        if (const auto* copy = std::get_if<Copy>(&instruction)) {
            const auto& [target, source, isBitwise] = *copy;
            return overlaps(source, leaf) && (source.type->size < leaf.type->size ||
                                              isUsed(target.part(*leaf.type, leaf.offset - source.offset)));
        }
        // An address may lead to what lies beside.
        if (const auto* locate = std::get_if<Locate>(&instruction);
            locate && locate->place.variable == leaf.variable)
            return true;
        const auto* lookup = std::get_if<Lookup>(&instruction);
        if (lookup && lookup->use == Use::Read)
            return overlaps(lookup->entity, leaf);
        bool used = false;
        forEachOwnPlace(instruction, [&](const Place& place, Use) { used = used || overlaps(place, leaf); });
        return used;
    }

    Block& m_body;
    std::set<VariableId> m_outliving;
    std::set<std::pair<VariableId, std::uint32_t>> m_followed;
};

/// Its result, and the components whose stores are yet to be added.
std::set<VariableId> variablesThatOutlive(Function& function)
{
    std::set<VariableId> variables;
    if (function.result)
        variables.insert(function.result->variable);
    forEachInstruction(function.body, [&](const Instruction& instruction) {
        if (const auto* rows = std::get_if<RowLoop>(&instruction)) {
            for (const RowLoop::Component& component : rows->components)
                variables.insert(component.variable);
        }
    });
    return variables;
}

class ForeignReadSearch {
public:
    ForeignReadSearch(Module& module, ComponentId component, const Type& type)
        : m_module(module), m_component(component), m_reads(type.leaves.size())
    {}

    const std::vector<bool>& reads() const { return m_reads; }

    void searchQueries(const Function& routine)
    {
        for (const Binding& query : routine.bindings) {
            for (const Binding& column : query.chunkBindings) {
                if (column.kind == Binding::Kind::Column &&
                    routine.routine->parameters[query.parameter].query[column.parameter].component ==
                        m_component)
                    m_reads[column.leaf] = true;
            }
        }
    }

    void searchCode(Function& function)
    {
        Block& body = function.body;
        const std::set<VariableId> outliving = variablesThatOutlive(function);
        forEachInstruction(body, [&](const Instruction& instruction) {
            if (const auto* call = std::get_if<Call>(&instruction))
                return searchCall(*call);
            const auto* lookup = std::get_if<Lookup>(&instruction);
            if (!lookup || !lookup->value || lookup->component != m_component)
                return;
            for (std::size_t leaf = 0; leaf < m_reads.size(); ++leaf)
                m_reads[leaf] = m_reads[leaf] || UseFinder(body, outliving).isUsed(lookup->value->leaf(leaf));
        });
    }

private:
    void searchCall(const Call& call)
    {
        const auto* id = std::get_if<FunctionId>(&call.callee);
        if (!id && call.readsWorld)
            m_reads.assign(m_reads.size(), true);
        if (id && m_searched.insert(*id).second)
            searchCode(m_module[*id]);
    }

    Module& m_module;
    ComponentId m_component;
    std::vector<bool> m_reads;
    std::set<FunctionId> m_searched;
};

} // namespace

bool writesToOthers(const code::Routine& routine, ComponentId component)
{
    const auto isWritten = [&](const code::RoutineParameter& column) {
        return column.kind == code::RoutineParameter::Kind::Component && column.component == component &&
               column.isMutable;
    };
    return std::ranges::binary_search(routine.worldWrites, component) ||
           std::ranges::any_of(routine.parameters, [&](const code::RoutineParameter& parameter) {
               return std::ranges::any_of(parameter.query, isWritten);
           });
}

std::vector<bool> findForeignReads(Module& module, Function& routine, ComponentId component, const Type& type)
{
    ForeignReadSearch search(module, component, type);
    search.searchQueries(routine);
    search.searchCode(routine);
    return search.reads();
}

} // namespace tidepool::ir
