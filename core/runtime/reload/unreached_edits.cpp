#include "core/runtime/reload/unreached_edits.h"

#include "core/base/hasher.h"
#include "core/ecs/values/carrying.h"
#include "core/ecs/values/comparison.h"
#include "core/runtime/reload/code_digest.h"
#include "core/runtime/reload/world_census.h"

#include <fmt/format.h>

#include <algorithm>

namespace tidepool {
namespace {

void listChangedDefaults(const Type& old, const Type& type, std::vector<std::string>& edits)
{
    const Value defaults = Value::defaultOf(type);
    const Value oldDefaults = carriedOver(Value::defaultOf(old).view(), type);
    for (std::size_t index = 0; index < type.fields.size(); ++index) {
        if (!areIdentical(oldDefaults.view().field(index), defaults.view().field(index)))
            edits.push_back(fmt::format("the default of {}.{}", type.name, type.fields[index].name));
    }
}

/// Takes in the prefabs that are nested in one.
class PrefabDigests {
public:
    explicit PrefabDigests(const Program& program) : m_program(program) {}

    std::uint64_t of(PrefabId prefab)
    {
        if (const auto known = m_known.find(prefab); known != m_known.end())
            return known->second;
        Hasher hasher;
        for (const PrefabBlockId id : m_program.prefabs[prefab].blocks) {
            const PrefabBlock& block = m_program.prefabs[id];
            hasher.addText(block.name);
            hasher.add(block.parent);
            hasher.add(block.base ? of(*block.base) : 0);
            for (const PrefabBlock::Entry& entry : block.entries)
                add(hasher, entry);
            for (const PrefabBlock::Edge& edge : block.edges) {
                add(hasher, edge);
                hasher.add(edge.target);
                hasher.add(edge.isWithout);
            }
        }
        return m_known[prefab] = hasher.digest();
    }

private:
    void add(Hasher& hasher, const PrefabBlock::Entry& entry) const
    {
        const Type& type = *m_program[entry.component].type;
        hasher.addText(type.name);
        for (const PrefabBlock::FieldValue& field : entry.fields) {
            hasher.addText(type.fields[field.field].name);
            hashByNames(hasher, field.value.view());
        }
    }

    const Program& m_program;
    std::map<PrefabId, std::uint64_t> m_known;
};

/// The sets do not tell who has a parent, so a filter on that passes.
bool picks(const Program& program, const code::Routine& routine, const std::vector<ComponentId>& components)
{
    using Kind = code::RoutineParameter::Kind;
    return std::ranges::all_of(routine.parameters, [&](const code::RoutineParameter& parameter) {
        const bool isNeeded = parameter.demandsComponent();
        return (!isNeeded && parameter.kind != Kind::Without) || parameter.component == program.childOf ||
               std::ranges::binary_search(components, parameter.component) == isNeeded;
    });
}

/// The digests of the handlers whose turn is over for something that is still there, by name.
std::map<std::string, std::vector<std::uint64_t>> startUpCodeOf(const WorldCensus& world)
{
    std::map<std::string, std::vector<std::uint64_t>> digests;
    const auto add = [&](const code::Routine& handler) {
        if (handler.world == world.kind)
            digests[handler.name].push_back(digestOfRoutine(world.program, handler));
    };
    const BuiltIns builtIns(world.program);
    for (const code::Routine* handler : world.program[builtIns.spawned].handlers) {
        if (std::ranges::any_of(world.componentSets,
                                [&](const auto& set) { return picks(world.program, *handler, set); }))
            add(*handler);
    }
    for (const code::Routine* handler : world.program[builtIns.playerJoined].handlers) {
        if (world.tick > 0)
            add(*handler);
    }
    return digests;
}

} // namespace

std::vector<std::string> findUnreachedEdits(const WorldCensus& before, const WorldCensus& after)
{
    std::vector<std::string> edits;
    for (const auto& [name, type] : after.types) {
        if (const auto old = before.types.find(name); old != before.types.end())
            listChangedDefaults(*old->second, *type, edits);
    }

    PrefabDigests oldPrefabs(before.program);
    PrefabDigests prefabs(after.program);
    for (const auto& [name, prefab] : after.prefabs) {
        if (oldPrefabs.of(before.prefabs.at(name)) != prefabs.of(prefab))
            edits.push_back("the prefab " + name);
    }

    auto oldHandlers = startUpCodeOf(before);
    for (const auto& [name, digests] : startUpCodeOf(after)) {
        if (const auto old = oldHandlers.extract(name); !old || old.mapped() != digests)
            edits.push_back("the handler " + name);
    }
    for (const auto& [name, digests] : oldHandlers)
        edits.push_back("the handler " + name);
    return edits;
}

} // namespace tidepool
