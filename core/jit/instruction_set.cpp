#include "core/jit/instruction_set.h"

#include <fmt/core.h>

#include <atomic>
#include <cstdlib>
#include <stdexcept>

namespace tidepool {
namespace {

constexpr const char* capVariable = "TIDEPOOL_INSTRUCTION_SET";

std::atomic<std::optional<InstructionSet>> chosenCap;

} // namespace

std::string_view nameOf(InstructionSet set)
{
    constexpr std::array names{"sse2", "avx2", "avx512"};
    return names[static_cast<std::size_t>(set)];
}

InstructionSet instructionSetNamed(std::string_view name, std::string_view origin)
{
    for (const InstructionSet set : allInstructionSets) {
        if (name == nameOf(set))
            return set;
    }
    throw std::invalid_argument(fmt::format("{} must be sse2, avx2 or avx512, not '{}'", origin, name));
}

std::optional<InstructionSet> instructionSetCap()
{
    if (const std::optional<InstructionSet> chosen = chosenCap.load())
        return chosen;
    const char* const name = std::getenv(capVariable);
    if (!name || *name == '\0')
        return std::nullopt;
    return instructionSetNamed(name, capVariable);
}

void capInstructionSet(std::optional<InstructionSet> cap)
{
    chosenCap = cap;
}

} // namespace tidepool
