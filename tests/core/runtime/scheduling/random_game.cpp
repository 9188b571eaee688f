#include "tests/core/runtime/scheduling/random_game.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <random>

namespace tidepool {
namespace {

using TypeNames = std::vector<std::string>;

const TypeNames dataTypes{"A", "B", "C", "D", "Rare"};
const TypeNames tagTypes{"Red", "Green", "Blue", "Lit"};
const TypeNames singletonTypes{"P", "Q", "R"};

constexpr auto commonCode = R"(
component A { int n = 1; } component B { int n = 2; }
component C { int n = 3; } component D { int n = 4; }
[Sparse] component Rare { int n = 5; }
[Dense] component Red { } [Dense] component Green { } [Dense] component Blue { } [Sparse] component Lit { }
singleton P { int n; } singleton Q { int n; } singleton R { int n; }
singleton Few { Entity[4] all; }
enum Step { Early, Late }
int PeekA(World world, Entity entity) { return world.Get<A>(entity).n; }
)";

class GameWriter {
public:
    explicit GameWriter(std::uint32_t seed) : m_random(seed) {}

    std::string writeStart()
    {
        std::string code = "event(Spawned) Fill(mut Few few, with Main) {\n";
        for (int kind = 0; kind < 4; ++kind)
            code += fmt::format("  for (var i = 0; i < {}; i++) few.all[{}] = {};\n", kind == 0 ? 200 : 20,
                                kind, spawn());
        return code + "}\n";
    }

    std::string writeSystem(RandomGame::System& system, std::size_t index)
    {
        m_parameters = {"Few few", "Time time"};
        m_reads = "var other = few.all[time.tick % 4]; mut var sum = time.tick;";
        m_writes.clear();
        if (!oneIn(6))
            takeComponents(system);
        if (oneIn(4))
            take(system, pick(singletonTypes), false);
        if (oneIn(4))
            reachOthers(system);
        if (oneIn(3))
            changeStructure(!system.needed.empty());
        if (oneIn(4))
            m_writes += " if (sum % 31 == 0) Debug.Log($\"{sum}\");";
        return fmt::format("{}system {}({}) {{ {}{} }}\n", attribute(index), system.name,
                           fmt::join(m_parameters, ", "), m_reads, m_writes);
    }

private:
    // The standard's distributions differ between libraries, and its engines do not.
    bool oneIn(std::uint32_t count) { return m_random() % count == 0; }
    const std::string& pick(const TypeNames& names) { return names[m_random() % names.size()]; }

    std::string spawn()
    {
        std::set<std::string> components{pick(tagTypes)};
        for (int i = 0; i < 4; ++i)
            components.insert(pick(dataTypes));
        return fmt::format("Spawn({})", fmt::join(components, ", "));
    }

    /// Phases follow the order of writing and rules look back, so that they form no loop.
    std::string attribute(std::size_t index)
    {
        if (oneIn(8))
            return index < 6 ? "[Stage(Step.Early)] " : "[Stage(Step.Late)] ";
        return index > 0 && oneIn(10) ? fmt::format("[After(S{})] ", m_random() % index) : "";
    }

    void take(RandomGame::System& system, const std::string& type, bool isOwn)
    {
        const bool isWrite = oneIn(2);
        system.touches.push_back({type, isWrite, isOwn});
        m_parameters.push_back(fmt::format("{0}{1} my{1}", isWrite ? "mut " : "", type));
        m_reads += fmt::format(" sum += my{}.n;", type);
        if (isWrite)
            m_writes += fmt::format(" my{}.n = (sum * 7 + 3) % 1009;", type);
    }

    void takeComponents(RandomGame::System& system)
    {
        for (int i = 0; i < 2; ++i) {
            if (const std::string& type = pick(dataTypes); system.needed.insert(type).second)
                take(system, type, true);
        }
        if (oneIn(5))
            return;
        const std::string& tag = pick(tagTypes);
        const bool isExcluded = oneIn(3);
        (isExcluded ? system.excluded : system.needed).insert(tag);
        m_parameters.push_back((isExcluded ? "without " : "with ") + tag);
    }

    void reachOthers(RandomGame::System& system)
    {
        const std::string& type = pick(dataTypes);
        if (oneIn(3)) {
            system.touches.push_back({type});
            m_parameters.push_back(fmt::format("query ({} it, with {}) rows", type, pick(tagTypes)));
            m_reads += " foreach (var row in rows) sum += row.it.n;";
        } else if (oneIn(2) || system.needed.contains(type)) {
            system.touches.push_back({"A"});
            m_parameters.emplace_back("World world");
            m_reads += " sum += PeekA(world, other);";
        } else {
            system.touches.push_back({type, true});
            m_parameters.emplace_back("mut World world");
            m_writes += fmt::format(" world.Set<{0}>(other, {0} {{ n = sum % 1009 }});", type);
        }
    }

    void changeStructure(bool hasThis)
    {
        const char* entity = hasThis && !oneIn(4) ? "this" : "other";
        const std::string& type = pick(oneIn(2) ? tagTypes : dataTypes);
        m_writes += hasThis ? " if (Random.NextInt(16) == 0) " : " ";
        switch (m_random() % 5) {
        case 0: m_writes += spawn() + ';'; break;
        case 1: m_writes += fmt::format("{}.Remove({});", entity, type); break;
        case 2: m_writes += hasThis ? "this.Destroy();" : spawn() + ';'; break;
        default: m_writes += fmt::format("{}.Add({});", entity, type);
        }
    }

    std::mt19937 m_random;
    // Of the system being written.
    std::vector<std::string> m_parameters;
    std::string m_reads;
    std::string m_writes;
};

} // namespace

bool RandomGame::System::runsFor(const std::set<std::string>& components) const
{
    return std::ranges::includes(components, needed) &&
           std::ranges::find_first_of(components, excluded) == components.end();
}

RandomGame::RandomGame(std::uint32_t seed) : code(commonCode), systems(12)
{
    GameWriter writer(seed);
    code += writer.writeStart();
    for (std::size_t index = 0; index < systems.size(); ++index) {
        systems[index].name = fmt::format("S{}", index);
        code += writer.writeSystem(systems[index], index);
    }
}

} // namespace tidepool
