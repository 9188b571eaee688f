#include "tests/fuzz/programs/draft.h"

#include <fmt/core.h>

namespace tidepool::generator {
namespace {

/// The constant evaluator works the value out, and in the plain spelling the compiled code does.
std::string writeConstant(Draft& draft, const std::string& name, const std::string& type)
{
    Scope scope;
    std::string constants;
    std::string variables;
    for (const std::string inputType : {"int", "long", "float", "double"}) {
        const std::string input = fmt::format("{}_{}", name, inputType);
        const std::string rest =
            fmt::format("{} {} = {};\n", inputType, input, draft.fill('`' + inputType + '`'));
        constants += "const " + rest;
        variables += "mut " + rest;
        draft.writer.declare(scope, {input, inputType});
    }
    return fmt::format("#if PLAIN\n{0} {1}()\n{{\n{2}return {4};\n}}\n#else\n{3}const {0} {1}_value = {4};\n"
                       "{0} {1}() {{ return {1}_value; }}\n#endif\n\n",
                       type, name, variables, constants, draft.writer.fill('`' + type + '`', scope, 3));
}

struct Signature {
    std::string parameters = "int n";
    /// A pattern for those after `n`.
    std::string arguments;
    /// Gives the `out` parameters their values.
    std::string opening;
};

Signature someSignature(Draft& draft, Scope& scope)
{
    Signature signature;
    draft.writer.declare(scope, {"n", "int"});
    for (int index = draft.dice.between(1, 3); index > 0; --index) {
        const std::string& type = draft.writer.someType(scope.isFlat);
        const std::string name = fmt::format("p{}", index);
        const std::string mode = draft.dice.pick({"", "", "", "", "mut ", "out "});
        signature.parameters += fmt::format(", {}{} {}", mode, type, name);
        signature.arguments +=
            fmt::format(", {}`{}{}`", mode == "out " ? mode : "", mode.empty() ? "" : "&", type);
        if (mode == "out ")
            signature.opening += draft.writer.fill(fmt::format("{} = `{}`;\n", name, type), scope, 1);
        draft.writer.declare(scope, {name, type, mode.empty() ? Access::Read : Access::Lend});
    }
    return signature;
}

void writeFunction(Draft& draft, const std::string& name, Fit fit)
{
    Scope scope{.isFlat = fit == Fit::Flat, .blockDepth = 1};
    const std::string type =
        draft.dice.chance(50) ? draft.dice.pick({"int", "float"}) : draft.writer.someType(scope.isFlat);
    const bool fails = type != "Mode" && !type.ends_with('?') && draft.dice.chance(25);
    const Signature signature = someSignature(draft, scope);
    scope.rules.addStatements(10, Fit::Flat, {fmt::format("if (`bool`) return `{}`;", type)});
    if (fit == Fit::Heavy && !fails && draft.dice.chance(30))
        scope.rules.add({type}, 8, Fit::Once,
                        {fmt::format("(n > 0 && n < 3 ? {}(n - 1{}) : `%T`)", name, signature.arguments)});

    draft.text += fmt::format("{} {}({}){}\n{{\n{}", type, name, signature.parameters,
                              fails ? " fails Mode" : "", signature.opening);
    draft.text += draft.writer.statements(scope, draft.dice.between(1, 3));
    if (fails)
        draft.text += draft.writer.fill("`attempt`\n", scope, 3);
    draft.text += draft.writer.fill(fmt::format("return `{}`;\n}}\n\n", type), scope);

    Rules& rules = draft.grammar.rules;
    const std::string call = fmt::format("{}(`int`{})", name, signature.arguments);
    const std::string value = fails ? fmt::format("({} ?? `{}`)", call, type) : call;
    rules.add({type}, 3, fit, {value});
    rules.addStatements(3, fit, {fmt::format("var `#{}` = {};`block`", type, value)});
    if (!fails)
        return;
    rules.addStatements(3, fit, {fmt::format("if ({} is Mode `#Mode`)`block`", call)});
    rules.add({"attempt"}, 1, fit, {fmt::format("_ = try {};", call)});
}

} // namespace

void writeConstants(Draft& draft)
{
    std::string shown;
    for (int index = 0; index < 4; ++index) {
        const std::string name = fmt::format("K{}", index);
        draft.text += writeConstant(draft, name, draft.writer.someType(true));
        shown += fmt::format(" {{{}()}}", name);
    }
    draft.text += fmt::format(
        "system ShowConstants() {{ if (Time.tick == 0) Debug.Log($\"constants{}\"); }}\n\n", shown);
}

void writeFunctions(Draft& draft)
{
    draft.grammar.rules.addLeaves({"attempt"}, 1, {"if (`bool`) fail `Mode`;"});
    for (int index = 0; index < 4; ++index)
        writeFunction(draft, fmt::format("F{}", index), index < 2 ? Fit::Flat : Fit::Heavy);
}

} // namespace tidepool::generator
