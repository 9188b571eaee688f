#include "tests/fuzz/programs/grammar.h"

#include <fmt/core.h>

// Whatever can grow is cut back or guarded, so that no loop makes it grow without end.

namespace tidepool::generator {
namespace {

constexpr const char* digestOfText = "Digest($\"{`^`}\")";

/// In the patterns, %E stands for the type of an element and %K for that of a key.
Texts about(Texts patterns, const std::string& element, const std::string& key = {})
{
    for (std::string& pattern : patterns)
        pattern = replaced(replaced(pattern, "%E", element), "%K", key);
    return patterns;
}

/// The counter ends the loop even if its body adds to what it goes through.
std::string loopOver(const std::string& container, const std::string& element)
{
    return fmt::format("mut var `@` = 0;\nforeach (var `#{}` in `{}`)\n{{\nif (`@`++ > 4) break;`loop`}}",
                       element, container);
}

void addText(Grammar& grammar)
{
    grammar.support += "int Digest(string text)\n{\nmut var sum = 0;\n"
                       "foreach (var letter in text) sum = sum * 31 + letter;\nreturn sum;\n}\n";
    addType(grammar, "string", Fit::Heavy, {"Digest(`^`)", {{".length", "int"}}},
            {R"(`"" "a" "Zoë" "12" "-7.5" "a,b,,c" "€uro_and_a_tail_that_is_long"`)", R"(("n" + `int`))"});
    grammar.heavyTypes.insert(grammar.heavyTypes.end(), {"string", "string"});
    Rules& rules = grammar.rules;
    rules.add({"string"}, 2, Fit::Heavy,
              {"(`string` + `string`).Substring(`0 1`, 40)", "`string`.`ToUpper ToLower Trim`()",
               "`string`.Substring(`index`, `int`)", "`string`.Replace(`char`, `string`).Substring(0, 40)",
               R"(("" + `float`))", R"(("" + `double`))", R"(("" + `Mode` + `bool` + `char` + `int2`))"});
    rules.add({"int"}, 1, Fit::Heavy, {"`string`.length", "`string`.IndexOf(`string`)"});
    rules.add({"char"}, 3, Fit::Heavy, {"`string`[`index`]"});
    rules.add({"bool"}, 2, Fit::Heavy,
              {"(`string` `== !=` `string`)", "`string`.`Contains StartsWith EndsWith`(`string`)"});
    rules.addChanges({"string"}, 4, Fit::Heavy, {"if (`^`.length < 40) `^` += `string`;"});
    rules.addStatements(1, Fit::Heavy,
                        {loopOver("string", "char"), "if (int.TryParse(`string`, out var `#int`))`block`"});
}

void addArray(Grammar& grammar, const std::string& element, Fit fit)
{
    const std::string type = element + "[3]";
    std::string digest = "(0";
    for (const char* item : {"`^`[0]", "`^`[1]", "`^`[2]"})
        digest += " + " + replaced(grammar.shapes.at(element).digest, "`^`", item);
    addType(grammar, type, fit, {digest + ')', {{"[`index`]", element, Access::Lend}}},
            about({"[`%E`, `%E`, `%E`]"}, element));
    grammar.rules.add({element}, 1, fit, {fmt::format("`{}`[`index`]", type)});
    grammar.rules.addStatements(1, fit, {fmt::format("foreach (var `#{}` in `{}`)`loop`", element, type)});
}

void addMap(Grammar& grammar, const std::string& key, const std::string& element)
{
    const std::string type = fmt::format("Map<{},{}>", key, element);
    const std::string someKey = key == "int" ? "index" : key;
    addType(grammar, type, Fit::Heavy, {digestOfText, {{".count", "int"}}}, {"[]"});
    Rules& rules = grammar.rules;
    rules.addChanges({type}, 16, Fit::Heavy,
                     about({"if (`^`.count < 8) `^`[`%K`] = `%E`;"}, element, someKey));
    rules.addChanges(
        {type}, 3, Fit::Heavy,
        about({"_ = `^`.Remove(`%K`);", "if (`^`.TryGet(`%K`, out var `#%E`))`block`"}, element, someKey));
    rules.add({element}, 1, Fit::Heavy, {fmt::format("`{}`[`{}`]", type, someKey)});
    rules.add({"bool"}, 1, Fit::Heavy, {fmt::format("`{}`.Has(`{}`)", type, someKey)});

    const std::string entry = "entry:" + type;
    grammar.shapes[entry] = {.members = {{".key", key}, {".value", element}}};
    rules.addStatements(1, Fit::Heavy, {loopOver(type, entry)});
}

void addSet(Grammar& grammar)
{
    addType(grammar, "Set<int>", Fit::Heavy, {digestOfText, {{".count", "int"}}}, {"[]", "[`int`, `int`]"});
    grammar.rules.addChanges({"Set<int>"}, 8, Fit::Heavy, {"_ = `^`.`Add Add Remove`(`int` & 15);"});
    grammar.rules.add({"bool"}, 1, Fit::Heavy, {"`Set<int>`.Has(`index`)"});
    grammar.rules.addStatements(1, Fit::Heavy, {loopOver("Set<int>", "int")});
}

void addOptional(Grammar& grammar, const std::string& element, Fit fit)
{
    const std::string type = element + '?';
    const std::string digest = replaced(grammar.shapes.at(element).digest, "`^`", "(`^`!)");
    addType(grammar, type, fit, {digest}, about({"null", "`%E`", "`%E`"}, element));
    grammar.rules.add({element}, 1, fit, about({"(`%E?` ?? `%E`)", "(`%E?`!)"}, element));
    grammar.rules.add({"bool"}, 1, fit, about({"(`%E?` `== !=` null)"}, element));
    grammar.rules.addStatements(1, fit, about({"if (`%E?` is %E `#%E`)`block`"}, element));
}

} // namespace

void addList(Grammar& grammar, const std::string& element)
{
    const std::string type = fmt::format("List<{}>", element);
    addType(grammar, type, Fit::Heavy,
            {digestOfText, {{"[`index`]", element, Access::Write}, {".count", "int"}}},
            about({"[]", "[`%E`]", "[`%E`, `%E`, `%E`]"}, element));
    Rules& rules = grammar.rules;
    rules.addChanges(
        {type}, 5, Fit::Heavy,
        about({"if (`^`.count < 8) `^`.Add(`%E`);", "if (`^`.count < 8) `^`.Insert(`index`, `%E`);",
               "if (`^`.count < 8) `^`.Add(`^`[`index`]);"},
              element));
    rules.addChanges({type}, 1, Fit::Heavy,
                     {"`^`.RemoveAt(`index`);", "`^`.Resize(`int` & 7);", "`^`.Clear();"});
    rules.add({element}, 1, Fit::Heavy, {fmt::format("`{}`[`index`]", type)});
    rules.addStatements(1, Fit::Heavy, {loopOver(type, element)});
}

void addTextAndContainers(Grammar& grammar)
{
    Rules& rules = grammar.rules;
    rules.addLeaves({"index"}, 1, {"`0 0 1 2`", "(`int` & 3)"});
    rules.add({"index"}, 1, Fit::Flat, {"`0 1 2`", "(`int` & 3)", "(`int` % 4)"});
    addText(grammar);
    addArray(grammar, "int", Fit::Flat);
    addArray(grammar, "float", Fit::Flat);
    addArray(grammar, "string", Fit::Heavy);
    for (const char* element : {"int", "float", "string", "List<int>"})
        addList(grammar, element);
    addMap(grammar, "int", "string");
    addMap(grammar, "string", "List<int>");
    addSet(grammar);
    addOptional(grammar, "int", Fit::Flat);
    addOptional(grammar, "float", Fit::Flat);
    addOptional(grammar, "string", Fit::Heavy);
    addOptional(grammar, "List<int>", Fit::Heavy);

    rules.add({"List<string>"}, 3, Fit::Heavy, {"`string`.Split(`',' 'a'`)"});
    rules.add({"string?"}, 3, Fit::Heavy, {"`Map<int,string>`.Get(`index`)"});
    rules.add({"int"}, 1, Fit::Heavy, {"`List<string>`.IndexOf(`string`)"});
    rules.addStatements(2, Fit::Heavy,
                        {"`&List<float>`.Sort(a, b) { return a `< >` b; }",
                         "`&List<string>`.Sort(a, b) { return a.length < b.length; }"});
}

} // namespace tidepool::generator
