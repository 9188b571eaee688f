#include "core/ir/passes/flatness.h"

#include "core/ir/walk.h"

#include <algorithm>

namespace tidepool::ir {
namespace {

/// In instructions. Beyond it, the time to optimise grows faster than the gain.
constexpr std::int64_t largestFlatBody = 10'000;
constexpr std::int64_t neverFlat = largestFlatBody + 1;

} // namespace

bool Flatness::holdsFor(Block& block)
{
    return sizeOf(block) <= largestFlatBody;
}

/// At most `neverFlat`.
std::int64_t Flatness::sizeOf(Block& block)
{
    std::int64_t size = 0;
    for (Instruction& instruction : block) {
        size += 1 + sizeInside(instruction);
        if (size >= neverFlat)
            return neverFlat;
    }
    return size;
}

std::int64_t Flatness::sizeInside(Instruction& instruction)
{
    if (auto* loop = std::get_if<Loop>(&instruction))
        return loop->roundLimit ? std::max<std::int64_t>(*loop->roundLimit, 1) * sizeOf(loop->body)
                                : neverFlat;
    if (const auto* call = std::get_if<Call>(&instruction)) {
        const auto* id = std::get_if<FunctionId>(&call->callee);
        return id ? sizeOf(*id) : neverFlat;
    }
    if (std::holds_alternative<Probe>(instruction) || std::holds_alternative<RowLoop>(instruction) ||
        std::holds_alternative<Lookup>(instruction))
        return neverFlat;
    std::int64_t size = 0;
    forEachBlock(instruction, [&](Block& inner) { size += sizeOf(inner); });
    return size;
}

std::int64_t Flatness::sizeOf(FunctionId id)
{
    // A function that calls itself finds the first value.
    const auto [known, isNew] = m_sizes.emplace(id, neverFlat);
    if (isNew)
        known->second = sizeOf(m_module[id].body);
    return known->second;
}

} // namespace tidepool::ir
