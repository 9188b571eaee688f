#include "core/ecs/storage/chunk.h"
#include "tests/fuzz/programs/draft.h"

#include <fmt/core.h>

namespace tidepool::generator {
namespace {

/// Just around the size of a vector, a mask word, a batch of lanes, a run of a mask or a chunk.
int someEntityCount(Dice& dice)
{
    const int edge = dice.chance(2)
                         ? static_cast<int>(rowsPerChunk)
                         : dice.pick({4, 8, 16, 32, 32, 64, 64, 64, 128, 128, 192, 256, 264, 512, 576});
    return edge + dice.pick({-1, 0, 1, 1, 3, 7});
}

/// "subset" is a pattern for a test of the number `n`. Its density runs from a few scattered rows to nearly
/// all.
void addSubsets(Rules& rules)
{
    rules.addLeaves({"subset"}, 3,
                    {"(Math.Hash(n + Time.tick * 977 + `0 1000 2000`) & `1 3 7 15 31`) `== !=` 0"});
    rules.addLeaves({"subset"}, 1,
                    {"(n + Time.tick) % `2 3 9 64` `== !=` 0", "(n / `8 64 70` + Time.tick) % 2 == 0",
                     "n `< >=` `1 8 9 63 64 65`"});
    rules.addLeaves({"minority"}, 1,
                    {"(Math.Hash(n + Time.tick * 977 + `0 1000 2000`) & `3 7 15 63`) == 0",
                     "n % `7 13 64` == Time.tick", "n / `3 20` == Time.tick"});
}

std::string valueOf(const ComponentDraft& component)
{
    return component.isTag
               ? component.name
               : fmt::format("Make{}(n, crowd.all[Math.Abs(Math.Hash(n)) % (n + 1)])", component.name);
}

/// The spawns come in one run, as they must to be applied in bulk.
std::string someGroup(Draft& draft, int first, int count, int percentOfComponents, const std::string& extras)
{
    std::string bundle = "Serial { n = n }" + extras;
    std::string additions;
    for (const auto* kind : {&draft.components, &draft.tags}) {
        for (const ComponentDraft& component : *kind) {
            if (component.isSparse && draft.dice.chance(75))
                additions +=
                    draft.fill(fmt::format("if (`subset`) crowd.all[n].Add({});\n", valueOf(component)));
            else if (draft.dice.chance(component.isTag ? 50 : percentOfComponents))
                bundle += ", " + valueOf(component);
        }
    }
    if (draft.hasHierarchy && draft.dice.chance(percentOfComponents))
        bundle += ", Placed(n)";
    return fmt::format("{0} crowd.all.Add(Spawn({1}));\n{0}\n{{\n{2}}}\n",
                       fmt::format("for (var n = {}; n < {}; n++)", first, first + count), bundle, additions);
}

std::string someLinks(Draft& draft)
{
    std::string links;
    if (draft.hasHierarchy) {
        // No link makes a cycle. Parents come before their children, or after them.
        const std::string parent = draft.dice.pick({"(n - 1) / `2 3 9`", "n - 1", "n + `1 5 300`"});
        links +=
            draft.fill("if (n % `5 16 40` != 0) crowd.all[n].SetParent(crowd.all[" + parent + "], false);\n");
    }
    if (draft.dice.chance(25))
        links +=
            draft.fill("if (n > 3 && `minority`) crowd.all[n].Add(Link(crowd.all[n % 3]) { weight = n });\n");
    return "for (var n = 0; n < crowd.all.count; n++)\n{\n" + links + "}\n";
}

constexpr const char* fixedDeclarations = R"(scene Main { }
component Serial { int n; }
[Dense] component Few { }
singleton Crowd { List<Entity> all; int count; int order; }

Transform Placed(int n)
{
var turn = quaternion.AxisAngle(float3(0.6, 0, 0.8), n);
return Transform { localPosition = float3(n % 7, 1, -0.1 * n), localRotation = turn, localScale = float3(1, 1.1, 0.9) };
}

system Count(mut Crowd crowd, query (Serial serial) rows)
{
crowd.count = 0;
foreach (var row in rows)
{
crowd.count++;
crowd.order = crowd.order * 31 + row.serial.n;
}
}

)";

} // namespace

void writePopulation(Draft& draft)
{
    addSubsets(draft.grammar.rules);
    draft.entityCount = someEntityCount(draft.dice);
    draft.hasHierarchy = draft.dice.chance(25);
    draft.text += fixedDeclarations;
    // No spawn is applied in bulk in a game with a Spawned handler.
    draft.text += draft.dice.chance(25) ? "event(Spawned) Populate(mut Crowd crowd, with Main)\n{\n"
                                        : "system Populate(mut Crowd crowd)\n{\nif (Time.tick > 0) return;\n";
    const int others = draft.dice.pick({0, 1, 7, 9, 40});
    const int few = draft.dice.between(1, 12);
    draft.text += someGroup(draft, 0, draft.entityCount, 95, "");
    draft.text += someGroup(draft, draft.entityCount, others, 60, "");
    draft.text += someGroup(draft, draft.entityCount + others, few, 90, ", Few");
    draft.text += someLinks(draft) + "}\n\n";
}

} // namespace tidepool::generator
