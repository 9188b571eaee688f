#include "core/ecs/change.h"
#include "core/ecs/storage/chunk.h"
#include "core/ir/builder.h"
#include "core/ir/passes/row_batches.h"
#include "core/ir/pipeline.h"
#include "core/ir/walk.h"

#include <algorithm>
#include <set>

// A call keeps a loop from being vectorised. So each `this.Destroy()`, `this.Add(Tag)` or `this.Remove(X)`
// sets a bit of the row's flags, and one call after the loop records them all, by row and then by bit.
// That is the order of the calls if nothing else records a change and none of them is in an inner loop.
// A fault skips the recording, which is no loss, since it drops the tick's changes anyway.

namespace tidepool::ir {
namespace {

using ChangeVerb = FlaggedChange::Verb;

bool isStateEntity(Place place)
{
    return place.variable == stateVariable && place.isIndirect &&
           place.offset == offsetof(ExecutionState, entity);
}

/// Finds the calls of a row loop that flags can replace.
class OwnChangeFinder {
public:
    OwnChangeFinder(Module& module, Builder& build, RowLoop& rows)
        : m_module(module), m_build(build), m_ownEntities{rows.entity}
    {
        findCopiesOfThis(rows);
        search(rows.body, true);
    }

    /// In the order they run. Empty unless they are all the changes that the loop makes.
    std::vector<Instruction*> calls() const
    {
        return m_isHindered || m_calls.size() > change::Batch::mostKinds ? std::vector<Instruction*>{}
                                                                         : m_calls;
    }

private:
    void findCopiesOfThis(RowLoop& rows)
    {
        Block& body = rows.body;
        std::vector<int> writes(m_build.function().variables.size());
        // Their loads are yet to be added.
        for (const RowLoop::Component& component : rows.components)
            ++writes[static_cast<std::size_t>(component.variable)];
        forEachPlace(body, [&](const Place& place, Use use) {
            writes[static_cast<std::size_t>(place.variable)] += use == Use::Write ? 1 : 0;
        });
        forEachInstruction(body, [&](const Instruction& instruction) {
            const auto* copy = std::get_if<Copy>(&instruction);
            if (copy && isThis(copy->source) && isWhole(copy->target) &&
                writes[static_cast<std::size_t>(copy->target.variable)] == 1)
                m_ownEntities.insert(copy->target.variable);
        });
    }

    bool isWhole(Place place) const
    {
        return !place.isIndirect && place.type->size == m_build.function()[place.variable].type->size;
    }

    bool isThis(Place place) const { return isWhole(place) && m_ownEntities.contains(place.variable); }

    void search(Block& block, bool runsOnceARow)
    {
        for (Instruction& instruction : block) {
            forEachOwnPlace(instruction, [&](const Place& place, Use use) {
                m_isHindered |= use == Use::Read && isStateEntity(place);
            });
            if (const auto* call = std::get_if<Call>(&instruction)) {
                if (runsOnceARow && canBeFlagged(*call))
                    m_calls.push_back(&instruction);
                else
                    searchCallee(*call);
            }
            const bool repeats =
                std::holds_alternative<Loop>(instruction) || std::holds_alternative<QueryLoop>(instruction);
            forEachBlock(instruction, [&](Block& inner) { search(inner, runsOnceARow && !repeats); });
        }
    }

    void searchCallee(const Call& call)
    {
        const auto* id = std::get_if<FunctionId>(&call.callee);
        // Every native that records or asks for the entity may fault.
        if (!id)
            m_isHindered |= call.mayFault;
        else if (m_searched.insert(*id).second)
            search(m_module[*id].body, false);
    }

    bool canBeFlagged(const Call& call) const
    {
        const auto* symbol = std::get_if<std::string>(&call.callee);
        if (!symbol)
            return false;
        if (*symbol == helper::destroy)
            return isThis(call.arguments[0].place);
        if (*symbol == helper::removeComponent)
            return isThis(call.arguments[1].place);
        return *symbol == helper::addComponent && isThis(call.arguments[1].place) &&
               isSameForAllRows(call.arguments[3].place);
    }

    bool isSameForAllRows(Place value) const
    {
        return value.type->leaves.empty() ||
               (value.type->isPlain && !value.isIndirect && m_build.isConstant(value));
    }

    Module& m_module;
    Builder& m_build;
    std::set<VariableId> m_ownEntities;
    std::set<FunctionId> m_searched;
    std::vector<Instruction*> m_calls;
    bool m_isHindered = false;
};

/// Fills the FlaggedChange that stands for a call.
void describeChange(Builder& build, Place change, const Call& call)
{
    const Type& int32 = builtin::type(TypeKind::Int);
    const auto& symbol = std::get<std::string>(call.callee);
    const ChangeVerb verb = symbol == helper::addComponent      ? ChangeVerb::Add
                            : symbol == helper::removeComponent ? ChangeVerb::Remove
                                                                : ChangeVerb::Destroy;
    build.copyBits(change.part(int32, offsetof(FlaggedChange, verb)), build.int32(static_cast<int>(verb)));
    if (verb != ChangeVerb::Destroy)
        build.copyBits(change.part(int32, offsetof(FlaggedChange, component)), call.arguments[2].place);
    if (verb != ChangeVerb::Add)
        return;
    const Place value = call.arguments[3].place;
    const Place address = change.part(addressType(), offsetof(FlaggedChange, value));
    if (value.type->leaves.empty())
        build.copyBits(address, build.zero(addressType()));
    else
        build.emit(Locate{address, value, Use::Read});
}

Place scratchWords(Module& module, Builder& build, std::size_t bytes)
{
    return build.scratch(
        module.types->arrayOf(addressType(), static_cast<std::uint32_t>(bytes / sizeof(void*))));
}

void flagChanges(Module& module, Builder& build, RowLoop& rows, std::span<Instruction* const> calls)
{
    const Type& byte = builtin::type(TypeKind::Byte);
    const Place flags = build.scratch(byte, "flags");
    const Place cells = build.locate(scratchWords(module, build, rowsPerChunk), Use::Write);
    const Place changes = scratchWords(module, build, calls.size() * sizeof(FlaggedChange));
    const SourceRange range = std::get<Call>(*calls.front()).range;
    for (std::size_t index = 0; index < calls.size(); ++index) {
        describeChange(build, changes.part(addressType(), index * sizeof(FlaggedChange)),
                       std::get<Call>(*calls[index]));
        *calls[index] = Compute{flags, Operation::Or, {flags, build.integer(byte, 1 << index)}};
    }
    // Nothing is left that asks which entity runs, and a store under a mask would keep the loop scalar.
    std::erase_if(rows.body, [](const Instruction& instruction) {
        const auto* copy = std::get_if<Copy>(&instruction);
        return copy && isStateEntity(copy->target);
    });
    rows.outputs.push_back({flags, cells});

    std::vector arguments{byValue(cells), byValue(rows.begin), byValue(rows.end)};
    build.callSupport(helper::clearFlags, arguments);
    build.emit(std::move(rows));
    arguments.insert(arguments.end(), {byValue(build.bind({Binding::Kind::Entities}, "entities")),
                                       byAddress(changes), byValue(build.int32(std::ssize(calls)))});
    build.emit(Call{.callee = helper::recordFlagged, .arguments = std::move(arguments), .range = range});
}

} // namespace

void flagOwnChanges(Module& module)
{
    for (Function& function : module.functions) {
        if (!isPerEntitySystem(function))
            continue;
        Builder build(function);
        Block& body = std::get<Scope>(function.body.front()).body;
        auto& rows = std::get<RowLoop>(body.front());
        const std::vector<Instruction*> calls = OwnChangeFinder(module, build, rows).calls();
        if (!calls.empty())
            body = build.capture([&] { flagChanges(module, build, rows, calls); });
    }
}

} // namespace tidepool::ir
