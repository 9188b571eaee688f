#include "core/ir/builder.h"
#include "core/ir/passes/foreign_reads.h"
#include "core/ir/passes/row_batches.h"
#include "core/ir/pipeline.h"
#include "core/ir/purity.h"
#include "core/ir/query_bindings.h"
#include "core/ir/walk.h"

#include <algorithm>
#include <functional>

// Every used field is loaded before the body and every written one is stored after it, whichever
// way the body went. LLVM vectorises that shape unaided, and conditional stores much less well.

namespace tidepool::ir {
namespace {

using Parameters = std::vector<code::RoutineParameter>;
using Kind = code::RoutineParameter::Kind;

/// Whether the routine may reach a component that it writes by more than one route.
bool isReachedTwice(const code::Routine& routine, ComponentId component)
{
    bool isWritten = std::ranges::count(routine.worldWrites, component) > 0;
    int routes = isWritten || std::ranges::count(routine.worldReads, component) > 0 ? 1 : 0;
    const auto countRoutes = [&](const Parameters& parameters, int weight) {
        for (const code::RoutineParameter& parameter : parameters) {
            if (parameter.kind == Kind::Component && parameter.component == component &&
                !parameter.isPrevious) {
                routes += weight;
                isWritten = isWritten || parameter.isMutable;
            }
        }
    };
    countRoutes(routine.parameters, 1);
    for (const code::RoutineParameter& parameter : routine.parameters)
        countRoutes(parameter.query, 2); // Loops over one query can nest.
    return isWritten && routes > 1;
}

bool needsMask(const Program& program, const Parameters& parameters)
{
    return std::ranges::any_of(parameters, [&](const code::RoutineParameter& parameter) {
        if (parameter.demandsComponent() || parameter.kind == Kind::Without)
            return program[parameter.component].isSparse;
        return parameter.isSceneFilter() || parameter.isOwnershipFilter();
    });
}

struct LeafUse {
    bool isUsed = false;
    bool isWritten = false;
    /// Some instruction names it together with its neighbours.
    bool isUsedInWhole = false;
};

std::vector<LeafUse> findLeafUses(Block& body, VariableId variable, const Type& type)
{
    std::vector<LeafUse> uses(type.leaves.size());
    forEachPlace(body, [&](const Place& place, Use use) {
        if (place.variable != variable)
            return;
        const std::uint32_t end = place.offset + place.type->size;
        for (std::size_t index = 0; index < uses.size(); ++index) {
            const std::uint32_t leafBegin = type.leaves[index].offset;
            const std::uint32_t leafEnd = leafBegin + type.leaves[index].type->size;
            if (end <= leafBegin || place.offset >= leafEnd)
                continue;
            uses[index].isUsed = true;
            uses[index].isWritten |= use == Use::Write;
            uses[index].isUsedInWhole |= place.offset < leafBegin || end > leafEnd;
        }
    });
    return uses;
}

/// Binds one row loop: the routine's own, or that of a query.
class ColumnBinder {
public:
    ColumnBinder(Module& module, Builder& build, RowLoop& loop, QueryLoop* query,
                 OptionalPasses optionalPasses)
        : m_module(module),
          m_isOptimizing(optionalPasses == OptionalPasses::Run),
          m_build(build),
          m_loop(loop),
          m_query(query),
          m_routine(build.function().routine),
          m_parameters(query ? query->query->query : m_routine->parameters)
    {}

    void run(const Program& program)
    {
        Scope row{m_build.function().newLabel()};
        row.body = m_build.capture([&] {
            loadEntity();
            for (const RowLoop::Component& component : m_loop.components)
                loadComponent(component, row.owned);
            for (const auto& [variable, cells] : m_loop.outputs) {
                m_build.copyBits(variable, m_build.zero(*variable.type));
                m_stores.emplace_back(Copy{cellOf(cells, variable, Use::Write), variable, true});
                m_undoings.emplace_back(Copy{variable, m_build.zero(*variable.type), true});
            }
            publishBeforeWorldReads();
            if (needsMask(program, m_parameters))
                emitMaskedBody(m_isOptimizing && canRunForNothing());
            else
                m_build.emit(Scope{m_build.function().newLabel(), std::move(m_loop.body)});
        });
        row.exit = std::move(m_stores);
        m_loop.body = m_build.capture([&] { m_build.emit(std::move(row)); });
        m_loop.components.clear();
        m_loop.outputs.clear();
    }

private:
    /// Vectors compute every lane anyway. Undoing the excluded ones at the end takes one select for each
    /// field, while a condition around the body is mixed into every other condition.
    void emitMaskedBody(bool runsForEveryRow)
    {
        m_loop.mask = pointerFor({Binding::Kind::Mask}, "mask", true);
        if (!runsForEveryRow)
            return m_build.emit(If{m_loop.matches, std::move(m_loop.body)});
        m_build.emit(Scope{m_build.function().newLabel(), std::move(m_loop.body)});
        m_build.emit(If{m_loop.matches, {}, std::move(m_undoings)});
    }

    /// The body of a query's loop is left out, as it may change the variables around it.
    bool canRunForNothing()
    {
        const auto outlastsTheRow = [](const code::RoutineParameter& parameter) {
            return parameter.isMutable && (parameter.kind != Kind::Component || !parameter.type->isPlain);
        };
        return !m_query && m_aliasedStores.empty() && std::ranges::none_of(m_parameters, outlastsTheRow) &&
               isPureWithoutLoops(m_module, m_loop.body);
    }

    void loadEntity()
    {
        const Place entity = m_build.function().whole(m_loop.entity);
        if (findLeafUses(m_loop.body, entity.variable, *entity.type).front().isUsed)
            m_build.copy(entity,
                         cellOf(pointerFor({Binding::Kind::Entities}, "entities", true), entity, Use::Read));
    }

    void loadComponent(const RowLoop::Component& component, std::vector<VariableId>& owned)
    {
        const Place whole = m_build.function().whole(component.variable);
        const code::RoutineParameter& parameter = m_parameters[component.parameter];
        const std::vector<LeafUse> uses = findLeafUses(m_loop.body, whole.variable, *whole.type);
        // The variable normally borrows the column's text and containers. If they can change by
        // another route meanwhile, it must own them.
        const bool isAliased = !m_routine || (isReachedTwice(*m_routine, parameter.component) &&
                                              !readsOnlyWhatItLeaves(parameter, uses));
        if (isAliased && !whole.type->isPlain)
            owned.push_back(whole.variable);

        for (std::uint32_t leaf = 0; leaf < uses.size(); ++leaf) {
            if (!uses[leaf].isUsed)
                continue;
            const bool isWritten = uses[leaf].isWritten;
            const Place field = whole.leaf(leaf);
            const Place column = pointerFor({Binding::Kind::Column, component.parameter, leaf, isWritten},
                                            parameter.name + "Column", !isAliased);
            const Place cell = cellOf(column, field, isWritten ? Use::Write : Use::Read);
            // Local state can be written by several routes at once, so each must see the others' writes.
            const bool isLocal = whole.type->leaves[leaf].local || parameter.world == code::WorldKind::Local;
            if (isAliased ? isLocal : field.type->kind == TypeKind::Array && !uses[leaf].isUsedInWhole) {
                redirect(field, cell);
                continue;
            }
            m_build.emit(Copy{field, cell, !isAliased});
            if (!isWritten)
                continue;
            m_stores.emplace_back(Copy{cell, field, !isAliased});
            m_undoings.emplace_back(Copy{field, cell, true});
            if (isAliased)
                m_aliasedStores.push_back(m_stores.back());
        }
    }

    /// Whether a system changes only its own entity's component, and only in fields that it reads of no
    /// other.
    bool readsOnlyWhatItLeaves(const code::RoutineParameter& parameter, const std::vector<LeafUse>& uses)
    {
        const Type& type = *parameter.type;
        if (!m_isOptimizing || m_query || !isPerEntitySystem(m_build.function()) || m_routine->isLocalCode ||
            !type.isPlain || writesToOthers(*m_routine, parameter.component))
            return false;
        const std::vector<bool> foreign =
            findForeignReads(m_module, m_build.function(), parameter.component, type);
        for (std::size_t leaf = 0; leaf < uses.size(); ++leaf) {
            if (uses[leaf].isWritten && foreign[leaf])
                return false;
        }
        return true;
    }

    /// Has the body work on a leaf in its column, as suits an array, which may be large. An instruction that
    /// names the leaf with its neighbours gets a fresh copy, which is stored straight back.
    void redirect(Place leaf, Place cell)
    {
        const std::uint32_t leafEnd = leaf.offset + leaf.type->size;
        m_build.rewrite(m_loop.body, [&](Instruction& instruction) {
            std::optional<Use> useInWhole;
            forEachOwnPlace(instruction, [&](Place& place, Use use) {
                const std::uint32_t end = place.offset + place.type->size;
                if (place.variable != leaf.variable || end <= leaf.offset || place.offset >= leafEnd)
                    return;
                if (place.offset >= leaf.offset && end <= leafEnd)
                    place = cell.part(*place.type, place.offset - leaf.offset);
                else
                    useInWhole = std::max(useInWhole.value_or(use), use);
            });
            if (useInWhole)
                m_build.copy(leaf, cell);
            m_build.emit(std::move(instruction));
            if (useInWhole == Use::Write)
                m_build.copy(cell, leaf);
        });
    }

    /// A look at the world must see what the body has written to its own row so far.
    void publishBeforeWorldReads()
    {
        if (m_aliasedStores.empty())
            return;
        m_build.rewrite(m_loop.body, [&](Instruction& instruction) {
            const auto* call = std::get_if<Call>(&instruction);
            const auto* lookup = std::get_if<Lookup>(&instruction);
            if ((call && call->readsWorld) || (lookup && lookup->use == Use::Read) ||
                std::holds_alternative<QueryLoop>(instruction))
                m_build.emit(Scope{m_build.function().newLabel(), m_aliasedStores});
            m_build.emit(std::move(instruction));
        });
    }

    Place cellOf(Place column, Place field, Use use)
    {
        return m_build.locate(column.pointee(*field.type), use, m_loop.row).pointee(*field.type);
    }

    Place pointerFor(const Binding& binding, std::string name, bool isUnaliased)
    {
        if (!m_query) {
            const Place pointer = m_build.bind(binding, std::move(name));
            m_build.function()[pointer.variable].isUnaliased = isUnaliased;
            return pointer;
        }
        const Place pointer = m_build.scratch(addressType(), std::move(name));
        m_query->pointers.push_back({pointer, querySlotFor(binding)});
        return pointer;
    }

    /// Several loops over one query share its bindings.
    std::uint32_t querySlotFor(const Binding& binding)
    {
        std::vector<Binding>& slots = querySlots();
        auto slot = std::ranges::find_if(slots, [&](const Binding& bound) {
            return bound.kind == binding.kind && bound.parameter == binding.parameter &&
                   bound.leaf == binding.leaf;
        });
        if (slot == slots.end())
            slot = slots.insert(slot, binding);
        slot->isWritten |= binding.isWritten;
        return static_cast<std::uint32_t>(slot - slots.begin());
    }

    std::vector<Binding>& querySlots()
    {
        if (!m_routine)
            return m_lentSlots = allChunkBindings(*m_query->query);
        return std::ranges::find_if(m_build.function().bindings,
                                    [&](const Binding& bound) {
                                        return bound.kind == Binding::Kind::Query &&
                                               &m_routine->parameters[bound.parameter] == m_query->query;
                                    })
            ->chunkBindings;
    }

    Module& m_module;
    bool m_isOptimizing;
    Builder& m_build;
    RowLoop& m_loop;
    QueryLoop* m_query;
    /// Null in a function.
    const code::Routine* m_routine;
    const Parameters& m_parameters;
    Block m_stores;
    Block m_aliasedStores;
    /// These take back what the body did to a row.
    Block m_undoings;
    std::vector<Binding> m_lentSlots;
};

/// Inner loops first, each with the query that it goes through, if any.
void forEachRowLoop(Block& block, QueryLoop* query, const std::function<void(RowLoop&, QueryLoop*)>& visit)
{
    for (Instruction& instruction : block) {
        auto* innerQuery = std::get_if<QueryLoop>(&instruction);
        forEachBlock(instruction, [&](Block& inner) { forEachRowLoop(inner, innerQuery, visit); });
        if (auto* loop = std::get_if<RowLoop>(&instruction))
            visit(*loop, query);
    }
}

} // namespace

void bindColumns(Module& module, const Program& program, OptionalPasses optionalPasses)
{
    for (Function& function : module.functions) {
        Builder build(function);
        forEachRowLoop(function.body, nullptr, [&](RowLoop& loop, QueryLoop* query) {
            ColumnBinder(module, build, loop, query, optionalPasses).run(program);
        });
    }
}

} // namespace tidepool::ir
