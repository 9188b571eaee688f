#include "core/ir/print.h"

#include "core/ecs/values/printing.h"

#include <fmt/core.h>

#include <array>

namespace tidepool::ir {
namespace {

/// The only constant addresses are null and types.
std::string describeAddress(const Type* type)
{
    return type ? "type " + type->name : "null";
}

constexpr std::array operationNames{
    "add",     "subtract",     "multiply",  "divide",     "remainder", "negate",   "not",    "and",
    "or",      "xor",          "shiftLeft", "shiftRight", "equal",     "notEqual", "less",   "lessEqual",
    "greater", "greaterEqual", "abs",       "floor",      "ceil",      "trunc",    "round",  "sqrt",
    "sin",     "cos",          "tan",       "asin",       "acos",      "atan",     "atan2",  "exp",
    "exp2",    "log",          "log2",      "log10",      "pow",       "asInt",    "asFloat"};
static_assert(operationNames.size() == static_cast<std::size_t>(Operation::AsFloat) + 1);

constexpr std::array questionNames{"isStopped", "isStackLow", "isShared"};

class Printer {
public:
    Printer(const Module& module, const Function& function) : m_module(module), m_function(function) {}

    std::string run()
    {
        std::string parameters;
        for (const VariableId parameter : m_function.parameters)
            join(parameters, show(m_function.whole(parameter)));
        nest(fmt::format("function {}({})", m_function.name, parameters), m_function.body);
        return std::move(m_text);
    }

    void operator()(const Copy& copy) { line("{} = {}", show(copy.target), show(copy.source)); }
    void operator()(const RunBlock&) { line("run block"); }
    void operator()(const Suspend& suspend) { line("suspend {}", suspend.point); }
    void operator()(const Resume& resume) { line("resume {}", show(resume.point)); }
    void operator()(const Leave& leave) { line("leave L{}", static_cast<int>(leave.label)); }
    void operator()(const Loop& loop) { nest("loop", loop.body); }
    void operator()(const QueryLoop& loop) { nest("chunks of " + show(loop.rows), loop.body); }
    void operator()(const RowLoop& loop) { nest(loop.mask ? "masked rows" : "rows", loop.body); }

    void operator()(const Compute& compute)
    {
        std::string operands;
        for (const Place operand : compute.operands)
            join(operands, show(operand));
        line("{} = {} {} {}", show(compute.target),
             operationNames[static_cast<std::size_t>(compute.operation)], compute.operands.front().type->name,
             operands);
    }

    void operator()(const Convert& convert)
    {
        line("{} = {}({})", show(convert.target), convert.target.type->name, show(convert.source));
    }

    void operator()(const Locate& locate)
    {
        line("{} = &{}{}", show(locate.target), show(locate.place),
             locate.index ? fmt::format("[{}]", show(*locate.index)) : "");
    }

    void operator()(const Probe& probe)
    {
        line("{} = {} {}", show(probe.target), questionNames[static_cast<std::size_t>(probe.question)],
             show(probe.subject));
    }

    void operator()(const Call& call)
    {
        std::string arguments;
        for (const auto& [place, byAddress] : call.arguments)
            join(arguments, (byAddress ? "&" : "") + show(place));
        const auto* function = std::get_if<FunctionId>(&call.callee);
        const std::string text = fmt::format(
            "{}{} {}({})", call.result ? show(*call.result) + " = " : "", function ? "call" : "native",
            function ? m_module[*function].name : std::get<std::string>(call.callee), arguments);
        if (call.block)
            nest(text, *call.block);
        else
            line("{}", text);
    }

    void operator()(const Lookup& lookup)
    {
        const char* verb = !lookup.value ? "has" : lookup.use == Use::Read ? "get" : "set";
        line("{} = {} component {} of {}{}", show(lookup.found), verb, static_cast<int>(lookup.component),
             show(lookup.entity), lookup.value ? ", " + show(*lookup.value) : "");
    }

    void operator()(const If& branch)
    {
        nest("if " + show(branch.condition), branch.whenTrue);
        if (!branch.whenFalse.empty())
            nest("else", branch.whenFalse);
    }

    void operator()(const Scope& scope)
    {
        std::string owned;
        for (const VariableId variable : scope.owned)
            join(owned, show(m_function.whole(variable)));
        nest(fmt::format("scope L{}{}{}", static_cast<int>(scope.label), owned.empty() ? "" : " owning ",
                         owned),
             scope.body);
        if (!scope.exit.empty())
            nest("on exit", scope.exit);
    }

private:
    static void join(std::string& list, const std::string& item)
    {
        list += (list.empty() ? "" : ", ") + item;
    }

    template <class... Arguments>
    void line(fmt::format_string<Arguments...> pattern, Arguments&&... arguments)
    {
        m_text += std::string(m_depth * 2, ' ') +
                  fmt::format(pattern, std::forward<Arguments>(arguments)...) + '\n';
    }

    void nest(const std::string& heading, const Block& block)
    {
        line("{}", heading);
        ++m_depth;
        for (const Instruction& instruction : block)
            std::visit(*this, instruction);
        --m_depth;
    }

    std::string show(Place place) const
    {
        const Variable& variable = m_function[place.variable];
        if (variable.constant.type())
            return showConstant({place.type, variable.constant.bytes() + place.offset});
        const std::string name =
            variable.name.empty() ? fmt::format("%{}", static_cast<int>(place.variable)) : variable.name;
        return fmt::format("{}{}{}", place.isIndirect ? "*" : "", name,
                           place.offset > 0 ? fmt::format("+{}", place.offset) : "");
    }

    static std::string showConstant(ValueView value)
    {
        if (value.type == &addressType())
            return describeAddress(static_cast<const Type*>(value.as<const void*>()));
        if (value.type->kind == TypeKind::Text)
            return fmt::format("\"{}\"", printValue(value));
        return printValue(value);
    }

    const Module& m_module;
    const Function& m_function;
    std::string m_text;
    std::size_t m_depth = 0;
};

} // namespace

std::string print(const Module& module, const Function& function)
{
    return Printer(module, function).run();
}

} // namespace tidepool::ir
