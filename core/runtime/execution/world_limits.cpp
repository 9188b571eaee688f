#include "core/runtime/execution/world_limits.h"

#include "core/ecs/values/heap_meter.h"
#include "core/runtime/world/world_size.h"

#include <fmt/format.h>

namespace tidepool {
namespace {

SourceRange placeOfSpawn(const Program& program, SpawnOrigin origin)
{
    if (const Program::SpawnSite* site = siteOf(program, origin))
        return site->range;
    const std::optional<PrefabId> prefab = prefabOf(program, origin);
    return prefab ? program.prefabs.rootOf(*prefab).declaredAt : SourceRange{};
}

} // namespace

WorldLimits::WorldLimits(CodeHost& host, RunningWorld& world)
    : m_host(host), m_world(world), m_widestRow(widestRowOf(world.program()))
{}

bool WorldLimits::checkRows(ChangeStamp stamp, std::optional<PrefabId> coming)
{
    const Program& program = m_world.program();
    const std::size_t count =
        m_world.storage().entityCount() + (coming ? program.prefabs[*coming].entityCount : 0);
    const std::size_t edgeBytes = edgeBytesOf(m_world.storage());
    std::size_t bytes = edgeBytes + count * m_widestRow;
    if (bytes > mostBytes)
        bytes =
            edgeBytes + rowBytesOf(m_world.storage()) + (coming ? descendantBytesOf(program, *coming) : 0);
    if (count <= mostEntities && bytes <= mostBytes) {
        m_harmlessCount = std::min(mostEntities, count + (mostBytes - bytes) / m_widestRow);
        return true;
    }
    const std::string amount = count > mostEntities ? fmt::format("{} entities", mostEntities)
                                                    : fmt::format("{} MiB", mostBytes >> 20);
    return fail(placeOfSpawn(program, SpawnOrigin{stamp.origin}),
                fmt::format("this spawn takes it past {}, the most that a world can hold", amount),
                Author::ofStamp(program, stamp.author).routine);
}

bool WorldLimits::checkEverything()
{
    m_harmlessCount = 0;
    const World& storage = m_world.storage();
    const HeapReading heap = HeapReading::now();
    const std::size_t mostBesideRows =
        edgeBytesOf(storage) +
        std::min(static_cast<std::size_t>(std::max<std::int64_t>(heap.inUse, 0)),
                 m_measuredHeapBytes + static_cast<std::size_t>(heap.everTaken - m_everTakenThen));
    if (mostBesideRows + storage.entityCount() * m_widestRow <= mostBytes ||
        mostBesideRows + rowBytesOf(storage) <= mostBytes)
        return true;

    const WorldSize size(m_world, m_host.executable());
    m_measuredHeapBytes = size.heapBytes;
    m_everTakenThen = heap.everTaken;
    return size.bytes <= mostBytes ||
           fail(size.largest.declaredAt,
                fmt::format("it has grown past {} MiB, the most that a world can hold, and '{}' takes {} MiB",
                            mostBytes >> 20, size.largest.name, size.largest.bytes >> 20));
}

bool WorldLimits::fail(SourceRange range, const std::string& reason, const code::Routine* routine)
{
    const bool isMatch = m_world.kind() == code::WorldKind::Match;
    GameFault fault{.range = range,
                    .reason = fmt::format("the {} is full: {}", isMatch ? "match" : "local world", reason)};
    if (routine) {
        const Worlds worlds{.match = &m_world};
        fault.circumstances = describeCircumstances({.worlds = &worlds}, *routine);
    } else if (isMatch) {
        fault.circumstances = fmt::format("on tick {}", m_world.tick());
    }
    m_host.fail(std::move(fault));
    return false;
}

} // namespace tidepool
