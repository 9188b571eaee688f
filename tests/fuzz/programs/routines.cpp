#include "tests/fuzz/programs/routine_draft.h"

#include <fmt/core.h>

namespace tidepool::generator {
namespace {

void takeComponents(Draft& draft, RoutineDraft& routine)
{
    routine.others = draft.components;
    for (int index = 0, count = draft.dice.pick({1, 1, 2}); index < count; ++index) {
        const auto chosen =
            routine.others.begin() + draft.dice.between(0, static_cast<int>(routine.others.size()) - 1);
        const bool isMutable = index == 0 || draft.dice.chance(50);
        const std::string name = fmt::format("own{}", index);
        routine.take(fmt::format("{}{} {}", isMutable ? "mut " : "", chosen->name, name));
        draft.writer.declare(routine.scope, {name, chosen->name, isMutable ? Access::Lend : Access::Read});
        routine.taken.push_back(*chosen);
        routine.others.erase(chosen);
    }
    for (const ComponentDraft& tag : draft.tags) {
        if (draft.dice.chance(tag.isSparse ? 20 : 8))
            routine.take(draft.fill("`with without` ") + tag.name);
    }
}

void takeShared(Draft& draft, RoutineDraft& routine)
{
    const bool isMutable = draft.dice.chance(routine.scope.isFlat ? 20 : 60);
    routine.take(isMutable ? "mut Shared shared" : "Shared shared");
    draft.writer.declare(routine.scope, {"shared", "Shared", isMutable ? Access::Lend : Access::Read});
}

RoutineDraft beginRoutine(Draft& draft, const std::string& name, bool isFlat)
{
    RoutineDraft routine{name, "Serial serial, Crowd crowd", {.isFlat = isFlat, .sink = "own0.digest"}};
    Scope& scope = routine.scope;
    scope.peeks = draft.dice.chance(60);
    for (const Place& given : {Place{"Time.dt", "float"}, {"Time.tick", "int"}, {"this", "Entity"}})
        draft.writer.declare(scope, given);
    if (draft.dice.chance(30))
        takeShared(draft, routine);
    takeComponents(draft, routine);
    draft.writer.declare(scope, {"n", "int"});

    scope.rules.addStatements(5, Fit::Flat, {"if (`bool` && `subset`) return;"});
    scope.rules.add({"bool"}, 6, Fit::Flat, {"(`subset`)"});
    scope.rules.add({"int"}, 1, Fit::Flat, {"Random.NextInt(`0 -5`, 100)"});
    scope.rules.add({"float"}, 1, Fit::Flat, {"Random.NextFloat(-2, 2)"});
    scope.rules.addStatements(5, Fit::Heavy,
                              {"if (`minority`) Debug.Log(\"\" + this + `string` + `float`);"});
    if (draft.dice.chance(10))
        scope.rules.addStatements(8, Fit::Heavy, {"Debug.Assert(Time.tick < 3 || `bool`, `string`);"});
    return routine;
}

void letPickAnyEntity(RoutineDraft& routine)
{
    const Texts anyEntity{"crowd.all[Math.Abs(`int` + n) % crowd.all.count]"};
    routine.scope.rules.add({"Entity"}, 12, Fit::Flat, anyEntity);
    routine.scope.rules.addLeaves({"Entity"}, 12, anyEntity);
}

std::string bodyOf(Draft& draft, RoutineDraft& routine)
{
    Scope& scope = routine.scope;
    const std::size_t firstVariable = scope.places.size();
    std::string body;
    if (routine.isTerse) {
        for (const std::string& feature : routine.features)
            body += draft.writer.fill(feature, scope) + '\n';
        return body;
    }
    for (int index = 0; index < routine.variableCount; ++index)
        body += draft.writer.declaration(scope, Access::Lend);
    for (const std::string& feature : routine.features) {
        body +=
            draft.writer.statements(scope, draft.dice.chance(routine.features.size() > 3 ? 20 : 60) ? 1 : 0);
        body += draft.writer.fill(feature, scope) + '\n';
    }
    body += draft.writer.statements(scope, routine.features.empty() ? draft.dice.between(2, 5) : 1);
    body += draft.writer.change(scope);
    return body + draft.writer.digests(scope, firstVariable);
}

void finishRoutine(Draft& draft, RoutineDraft& routine, const std::string& keyword)
{
    // With a call that may log, no change is flagged.
    draft.text +=
        fmt::format("{} {}({})\n{{\n#if PLAIN\nif (Time.tick < 0) Debug.Log(\"never\");\n{}#endif\n"
                    "var n = serial.n;\n{}}}\n\n",
                    keyword, routine.name, routine.parameters, routine.hindrances, bodyOf(draft, routine));
}

void writeFlatSystem(Draft& draft, const std::string& name)
{
    RoutineDraft routine = beginRoutine(draft, name, true);
    if (draft.dice.chance(40)) {
        goThroughQuery(draft, routine);
    } else if (draft.dice.chance(60)) {
        // These go in batches, and set their rare rows aside.
        letPickAnyEntity(routine);
        if (draft.dice.chance(60))
            lookUpOthers(draft, routine);
        if (draft.dice.chance(60))
            spawnAndSend(draft, routine);
    }
    if (draft.dice.chance(40))
        changeOwnEntity(draft, routine);
    finishRoutine(draft, routine, "system");
}

/// A branch is set aside only if it outweighs all the rest, which random statements seldom allow.
void writeLopsidedSystem(Draft& draft)
{
    RoutineDraft routine = beginRoutine(draft, "Lopsided", true);
    routine.scope.peeks = false;
    routine.isTerse = true;
    if (draft.dice.chance(70))
        changeOwnEntity(draft, routine);
    takeCostlyBranch(draft, routine);
    finishRoutine(draft, routine, "system");
}

void writeMixedSystem(Draft& draft, const std::string& name)
{
    RoutineDraft routine = beginRoutine(draft, name, draft.dice.chance(35));
    letPickAnyEntity(routine);
    if (draft.dice.chance(50))
        lookUpOthers(draft, routine);
    if (draft.dice.chance(15))
        goThroughQuery(draft, routine);
    if (draft.dice.chance(25))
        changeOwnEntity(draft, routine);
    if (draft.dice.chance(35))
        spawnAndSend(draft, routine);
    if (!routine.scope.isFlat && draft.dice.chance(25))
        startTask(draft, routine);
    finishRoutine(draft, routine, "system");
}

/// The reader spawns nothing, since its plain spelling cannot be split and so would get other handles.
void writeHierarchySystems(Draft& draft)
{
    RoutineDraft mover = beginRoutine(draft, "Move", true);
    mover.take("mut Transform transform");
    mover.features.emplace_back("transform.`localPosition localScale` = Tame(`float3`);");
    finishRoutine(draft, mover, "system");

    RoutineDraft reader = beginRoutine(draft, "Locate", true);
    letPickAnyEntity(reader);
    readHierarchy(draft, reader);
    finishRoutine(draft, reader, "system");
}

void writeHandler(Draft& draft, const std::string& event)
{
    RoutineDraft routine = beginRoutine(draft, "On" + event, false);
    routine.scope.blockDepth = 1;
    if (event == "Hit")
        draft.writer.declare(routine.scope, {"hit", "Hit"});
    else
        routine.features.emplace_back("Debug.Log($\"{this} {own0}\");");
    if (draft.dice.chance(30))
        changeOwnEntity(draft, routine);
    finishRoutine(draft, routine, fmt::format("event({}{})", event, event == "Hit" ? " hit" : ""));
}

void writeGridSystem(Draft& draft)
{
    Scope scope;
    for (const Place& given : {Place{"p", "int2"}, {"ground.cells[p + int2(`-1 0 1`, `-1 0 1`)]", "float"}})
        draft.writer.declare(scope, given);
    draft.text +=
        draft.writer.fill("singleton Ground { Grid2<float> cells = Grid2(`7 63 64 65 70`, `1 3 65`); }\n"
                          "system Spread(mut Ground ground)\n{\nparallel (var p in ground.cells)\n{\n"
                          "if (`bool`) continue;\nground.cells[p] = Tame(`float` + p.x);\n}\n}\n\n",
                          scope, 3);
}

} // namespace

void writeRoutines(Draft& draft)
{
    for (int index = 0; index < 5; ++index) {
        const std::string name = fmt::format("S{}", index);
        if (draft.dice.chance(62))
            writeFlatSystem(draft, name);
        else
            writeMixedSystem(draft, name);
    }
    if (draft.dice.chance(60))
        writeLopsidedSystem(draft);
    if (draft.hasHierarchy)
        writeHierarchySystems(draft);
    if (draft.dice.chance(8))
        writeGridSystem(draft);
    if (draft.text.find(".Send(") != std::string::npos)
        writeHandler(draft, "Hit");
    for (const char* event : {"Spawned", "Destroyed"}) {
        if (draft.dice.chance(10))
            writeHandler(draft, event);
    }
}

} // namespace tidepool::generator
