#include "tests/fuzz/programs/generator.h"

#include "tests/fuzz/programs/draft.h"

#include <fmt/core.h>

#include <sstream>

namespace tidepool::generator {
namespace {

/// By the braces that stand on lines of their own. Only declarations keep the empty lines between them.
std::string indented(const std::string& text)
{
    std::string result;
    std::size_t level = 0;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        level -= line == "}" ? 1 : 0;
        if (!line.empty() || level == 0)
            result += std::string(line.starts_with('#') ? 0 : 4 * level, ' ') + line + '\n';
        level += line == "{" ? 1 : 0;
    }
    return result;
}

} // namespace

std::string generateProgram(std::uint64_t seed)
{
    Draft draft(seed);
    addNumbers(draft.grammar);
    addMathFunctions(draft.grammar);
    // While the grammar has only what a constant may be made of.
    writeConstants(draft);
    addTextAndContainers(draft.grammar);
    addControlFlow(draft.grammar);
    writeDataTypes(draft);
    writeFunctions(draft);
    writePopulation(draft);
    writeRoutines(draft);
    return indented(
        fmt::format("// Generated from seed {}.\n{}\n{}", seed, draft.grammar.support, draft.text));
}

} // namespace tidepool::generator
