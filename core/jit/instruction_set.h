#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace tidepool {

/// The levels of x86-64 that generated code can be held to. All give the same bits.
enum class InstructionSet : std::uint8_t { Sse2, Avx2, Avx512 };

inline constexpr std::array allInstructionSets{InstructionSet::Sse2, InstructionSet::Avx2,
                                               InstructionSet::Avx512};

/// "sse2", "avx2" or "avx512".
std::string_view nameOf(InstructionSet set);
/// Throws std::invalid_argument for any other name, and blames `origin`: the option or variable it came from.
InstructionSet instructionSetNamed(std::string_view name, std::string_view origin);
bool processorHas(InstructionSet set);

/// The widest set that this process may generate code for: the one last given to `capInstructionSet`, else
/// the one that TIDEPOOL_INSTRUCTION_SET names, else nothing. Throws as `instructionSetNamed` does.
std::optional<InstructionSet> instructionSetCap();
/// For code that is built from now on. Nothing leaves it to the environment again.
void capInstructionSet(std::optional<InstructionSet> cap);

} // namespace tidepool
