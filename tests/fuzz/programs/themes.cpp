#include "tests/fuzz/programs/routine_draft.h"

#include <fmt/core.h>

namespace tidepool::generator {
namespace {

/// Beyond it, a query over all entities for each of them takes too long.
constexpr int mostForAllPairs = 70;

std::string someValueOf(const ComponentDraft& component)
{
    return fmt::format("Make{}(`int`, `Entity`)", component.name);
}

std::string someOwnChange(Draft& draft)
{
    const ComponentDraft& component = draft.dice.pick(draft.dice.chance(60) ? draft.tags : draft.components);
    const int roll = draft.dice.between(1, 100);
    if (roll <= 20)
        return "if (`minority`) this.Destroy();";
    if (roll <= 55)
        return fmt::format("if ({}) this.Remove({});", component.isSparse ? "`subset`" : "`minority`",
                           component.name);
    return fmt::format("if ({}) this.Add({});", draft.dice.pick({"`subset`", "`bool`"}), component.constant);
}

void addWorldWrites(Draft& draft, RoutineDraft& routine)
{
    const ComponentDraft& written = draft.dice.pick(routine.others);
    routine.feature(replaced(
        "if (world.TryGet<%C>(`Entity`, out mut var `#&%C`))\n{`block`world.Set<%C>(`Entity`, `#`);\n}", "%C",
        written.name));
    routine.scope.rules.addStatements(
        6, Fit::Flat,
        {fmt::format("world.Set<{}>(`Entity`, {});", written.name, someValueOf(written)),
         fmt::format("world.Edit<{0}>(`Entity`, `#&{0}`)`action`", written.name)});
}

void lendQuery(Draft& draft, RoutineDraft& routine, const std::string& query, const std::string& row)
{
    Scope scope{.isFlat = routine.scope.isFlat, .sink = "sum"};
    draft.writer.declare(scope, {"sum", "int", Access::Lend});
    scope.rules.addStatements(10, Fit::Flat, {"if (`bool`) return;"});
    draft.text += fmt::format("void {}Visit({}, mut int sum)\n{{\n", routine.name, query);
    draft.text += draft.writer.fill(fmt::format("foreach (var `#{}` in rows)`loop`}}\n\n", row), scope);
    routine.features.push_back(fmt::format("{}Visit(rows, {});", routine.name, routine.scope.sink));
}

} // namespace

void changeOwnEntity(Draft& draft, RoutineDraft& routine)
{
    // A batch of one kind has bulk paths of its own, and one of over eight kinds is not flagged.
    for (int count = draft.dice.pick({1, 1, 1, 2, 2, 3, 4, 8, 9}); count > 0; --count)
        routine.features.push_back(someOwnChange(draft));
    if (draft.dice.chance(30))
        routine.scope.rules.addStatements(10, Fit::Flat, {someOwnChange(draft)});
    if (draft.dice.chance(15))
        routine.features.emplace_back(
            "mut var `@` = this;\nif (`minority`) `@` = `Entity`;\nif (`subset`) `@`.Add(Tag1);");
}

void goThroughQuery(Draft& draft, RoutineDraft& routine)
{
    // Lanes are used only if the query reads no field that the routine writes.
    const ComponentDraft& read = draft.dice.pick(draft.dice.chance(70) ? routine.others : routine.taken);
    const std::string tense = draft.dice.chance(20) ? "previous " : "";
    std::string filters = draft.entityCount > mostForAllPairs || draft.dice.chance(50) ? ", with Few" : "";
    if (draft.dice.chance(30))
        filters += draft.fill(", `with without` Tag`0 1 2`");
    const std::string query = fmt::format("query (Serial serial, {}{} it{}) rows", tense, read.name, filters);
    routine.take(query);

    const std::string row = "row:" + routine.name;
    draft.grammar.shapes[row] = {
        .members = {{".entity", "Entity"}, {".serial.n", "int"}, {".it", read.name}}};
    routine.variableCount += 2;
    // Each lane leaves at a row of its own.
    const std::string exit =
        draft.dice.chance(50) ? "if ((`#`.serial.n + n) % `3 5 11` == 0) `break break return`;\n" : "";
    const std::string loop =
        fmt::format("foreach (var `#{}` in rows)\n{{`loop`{}{} += {}`#`.serial.n;\n}}", row, exit,
                    routine.scope.sink, draft.dice.chance(70) ? "`#`.it.digest ^ " : "");
    routine.feature(loop, Fit::Once);
    if (draft.dice.chance(25))
        routine.features.push_back(draft.dice.pick({"if (`bool`)", "When(`bool`)", "Twice()"}) +
                                   ("\n{\n" + loop + "\n}"));
    if (draft.dice.chance(15))
        lendQuery(draft, routine, query, row);
}

void lookUpOthers(Draft& draft, RoutineDraft& routine)
{
    // Lookups go in batches only if they read nothing that the routine writes.
    const bool keepsApart = routine.scope.isFlat && draft.dice.chance(70);
    const bool writes = !keepsApart && draft.dice.chance(50);
    routine.take(writes ? "mut World world" : "World world");
    const std::vector<ComponentDraft>& asked = keepsApart ? routine.others : draft.components;
    Rules& rules = routine.scope.rules;
    std::string names;
    for (const ComponentDraft& component : asked) {
        names += (names.empty() ? "" : " ") + component.name;
        for (const Place& field : draft.grammar.shapes.at(component.name).members)
            rules.add({field.type}, 3, Fit::Flat,
                      {fmt::format("world.Get<{}>(`Entity`){}", component.name, field.text)});
    }
    if (keepsApart && draft.dice.chance(50)) {
        // It may or may not happen to write this field.
        const std::string& own = routine.taken.front().name;
        const Place field = draft.dice.pick(draft.grammar.shapes.at(own).members);
        const Texts look{fmt::format("world.Get<{}>(`Entity`){}", own, field.text)};
        rules.add({field.type}, 30, Fit::Flat, look);
        rules.addLeaves({field.type}, 30, look);
    }
    rules.add({"bool"}, 12, Fit::Flat, {fmt::format("world.Has<`{} Tag0 Tag1 Tag2 Link`>(`Entity`)", names)});
    if (draft.dice.chance(20))
        rules.add({"int"}, 12, Fit::Flat, {fmt::format("world.GetPrevious<`{}`>(`Entity`).digest", names)});
    rules.add({"Entity"}, 2, Fit::Flat, {"world.First<Link>(`Entity`).target"});
    routine.feature(
        replaced("if (world.TryGet<%C>(`Entity`, out var `#%C`))`block`", "%C", draft.dice.pick(asked).name));
    if (writes)
        addWorldWrites(draft, routine);
    routine.features.push_back(
        fmt::format("{} += world.Get<`{}`>(`Entity`).digest;", routine.scope.sink, names));
}

void readHierarchy(Draft& draft, RoutineDraft& routine)
{
    // A system that may write a Transform walks up for each answer.
    routine.take("\n#if PLAIN\nmut\n#endif\nWorld world");
    routine.hindrances += "if (Time.tick < 0) world.Set<Transform>(this, Placed(0));\n";
    routine.scope.rules.add({"Entity"}, 6, Fit::Flat, {"world.Parent(`Entity`)"});
    routine.scope.rules.add({"float3"}, 12, Fit::Flat, {"world.Get<Transform>(`Entity`).position"});
    routine.feature(routine.scope.sink +
                    " += Math.Hash(Math.Mul(world.LocalToWorld(`Entity`), float4(1, 2, 3, 1)));");
    if (draft.dice.chance(40))
        routine.feature("if (`minority`) this.SetParent(`Entity`, `true false`);", Fit::Once);
}

void spawnAndSend(Draft& draft, RoutineDraft& routine)
{
    const ComponentDraft& part = draft.dice.pick(draft.components);
    const std::string spawn = fmt::format("Spawn(Serial {{ n = n + 1001 }}, {}{})", someValueOf(part),
                                          draft.dice.chance(50) ? ", Tag0" : "");
    const std::string ifThereIsRoom =
        fmt::format("if (crowd.count < {} && `subset`)", draft.entityCount + 80);
    routine.feature(draft.dice.chance(50)
                        ? fmt::format("{} {};", ifThereIsRoom, spawn)
                        : fmt::format("{}\n{{\nvar `#Entity` = {};`block`}}", ifThereIsRoom, spawn),
                    Fit::Once);
    routine.features.emplace_back("if (`minority`) `Entity`.Send(`Hit`);");
    routine.scope.rules.addStatements(3, Fit::Once,
                                      {"if (`minority`) `Entity`.Destroy();",
                                       "`Entity`.`Add Remove`(Tag`0 1 2`);",
                                       fmt::format("`Entity`.Add({});", someValueOf(part)),
                                       "if (`minority`) this.Add(Link(crowd.all[n % 5]));"});
}

void startTask(Draft& draft, RoutineDraft& routine)
{
    const std::string& component = routine.taken.front().name;
    const std::string& type = draft.writer.someType(false);
    Scope scope{.isFlat = false, .sink = "it.digest"};
    for (const Place& parameter : {Place{"it", component, Access::Lend}, {"n", "int"}, {"given", type}})
        draft.writer.declare(scope, parameter);
    scope.rules.addStatements(25, Fit::Heavy, {"await Wait.Ticks(`0 1 1 2`);"});
    scope.rules.addStatements(8, Fit::Heavy,
                              {fmt::format("it.digest += `int` + await {}Later(`int`);", routine.name)});
    scope.rules.addStatements(4, Fit::Heavy, {"if (`bool`) return;"});

    draft.text += fmt::format("async int {0}Later(int n) {{ await Wait.Ticks(n & 1); return n + 1; }}\n"
                              "async void {0}Task(mut {1} it, int n, {2} given)\n{{\n",
                              routine.name, component, type);
    draft.text += draft.writer.statements(scope, 3) + "await Wait.Ticks(1);\n";
    draft.text += draft.writer.statements(scope, 2);
    draft.text += draft.writer.digests(scope, 0) + "}\n\n";
    routine.features.push_back(fmt::format("if (`minority`) {}Task(own0, n, `{}`);", routine.name, type));
}

void takeCostlyBranch(Draft& draft, RoutineDraft& routine)
{
    const auto insert = [&](const std::string& pattern) {
        const int place = draft.dice.between(0, static_cast<int>(routine.features.size()));
        routine.features.insert(routine.features.begin() + place,
                                replaced(pattern, "%S", routine.scope.sink));
    };
    insert("%S += n;");
    insert(fmt::format("if ({}) %S += Math.AsInt(Math.Perlin(float3(n, %S % 9, {}) * 0.3));",
                       draft.dice.pick({"`subset`", "`subset`", "`minority`"}),
                       draft.dice.pick({"1", "Random.NextFloat()"})));
    if (draft.dice.chance(25))
        insert("if (`subset`) return;");
    if (draft.dice.chance(25))
        insert("if (`minority`) Debug.Log(\"\" + %S);");
}

} // namespace tidepool::generator
