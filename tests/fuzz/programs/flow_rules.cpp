#include "tests/fuzz/programs/grammar.h"

namespace tidepool::generator {

void addControlFlow(Grammar& grammar)
{
    Rules& rules = grammar.rules;
    rules.add({"int", "long", "float", "float2", "Mode", "string", "List<int>"}, 1, Fit::Flat,
              {"((`int` & 3) switch { 0 => `%T`, 2 => `%T`, _ => `%T` })",
               "(`Mode` switch { .Idle => `%T`, .Run => `%T`, _ => `%T` })"});
    rules.addStatements(10, Fit::Flat, {"if (`bool`)`block`", "if (`bool`)`block`else`block`"});
    rules.addStatements(2, Fit::Flat,
                        {"switch (`int` & 3)\n{\ncase 0:`block`break;\ncase 1:\ncase 3:`block`break;\n}",
                         "switch (`Mode`)\n{\ncase .Walk:`block`break;\ndefault:`block`break;\n}"});
    rules.addStatements(3, Fit::Flat,
                        {"for (var `#int` = 0; `#` < `0 1 2 3 3 4`; `#`++)`loop`",
                         "for (var `#int` = `-1 0 2`; `#` <= 3; `#` += `2 3`)`loop`"});
    rules.addStatements(2, Fit::Heavy,
                        {"for (var `#int` = `int` & 3; `#` > 0; `#`--)`loop`",
                         "mut var `@` = 0;\nwhile (`@`++ < 4 && `bool`)`loop`"});

    grammar.support +=
        "void When(bool holds, Action body) { if (holds) body(); }\n"
        "void Twice(Action body) { body(); body(); }\n"
        "void Thrice(Action body) { for (var i = 0; i < 3; i++) body(); }\n"
        "void Holding(string text, Action body) { var held = text + 1; body(); _ = held.length; }\n";
    rules.addStatements(1, Fit::Flat, {"When(`bool`)`action`", "`Twice Thrice`()`action`"});
    rules.addStatements(1, Fit::Heavy, {"Holding(`string`)`action`"});
}

} // namespace tidepool::generator
