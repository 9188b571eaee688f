#include "core/ir/pipeline.h"
#include "core/ir/walk.h"

#include <algorithm>
#include <map>
#include <set>

// LLVM vectorises only a loop that has no loop or call inside it. It unrolls and inlines by size alone,
// without knowing what is at stake.

namespace tidepool::ir {
namespace {

/// In instructions. Beyond it, the time to optimise grows faster than the gain.
constexpr std::int64_t largestFlatBody = 10'000;
constexpr std::int64_t neverFlat = largestFlatBody + 1;

class Flattener {
public:
    explicit Flattener(Module& module) : m_module(module) {}

    /// With every loop unrolled and every call inlined; at most `neverFlat`.
    std::int64_t flatSizeOf(Block& block)
    {
        std::int64_t size = 0;
        for (Instruction& instruction : block) {
            size += 1 + sizeInside(instruction);
            if (size >= neverFlat)
                return neverFlat;
        }
        return size;
    }

    void flatten(Block& block)
    {
        forEachInstruction(block, [&](Instruction& instruction) {
            if (auto* loop = std::get_if<Loop>(&instruction)) {
                loop->isUnrolled = true;
            } else if (const auto* call = std::get_if<Call>(&instruction)) {
                const auto id = std::get<FunctionId>(call->callee);
                m_module[id].isSmall = true;
                if (m_flattened.insert(id).second)
                    flatten(m_module[id].body);
            }
        });
    }

private:
    std::int64_t sizeInside(Instruction& instruction)
    {
        if (auto* loop = std::get_if<Loop>(&instruction))
            return loop->roundLimit ? std::max<std::int64_t>(*loop->roundLimit, 1) * flatSizeOf(loop->body)
                                    : neverFlat;
        if (const auto* call = std::get_if<Call>(&instruction)) {
            const auto* id = std::get_if<FunctionId>(&call->callee);
            return id ? flatSizeOf(*id) : neverFlat;
        }
        if (std::holds_alternative<Probe>(instruction) || std::holds_alternative<RowLoop>(instruction))
            return neverFlat;
        std::int64_t size = 0;
        forEachBlock(instruction, [&](Block& inner) { size += flatSizeOf(inner); });
        return size;
    }

    std::int64_t flatSizeOf(FunctionId id)
    {
        // A function that calls itself finds the first value.
        const auto [known, isNew] = m_sizes.emplace(id, neverFlat);
        if (isNew)
            known->second = flatSizeOf(m_module[id].body);
        return known->second;
    }

    Module& m_module;
    std::map<FunctionId, std::int64_t> m_sizes;
    std::set<FunctionId> m_flattened;
};

} // namespace

void flattenRowLoops(Module& module)
{
    Flattener flattener(module);
    for (Function& function : module.functions) {
        if (!function.routine || !function.routine->isPerEntity)
            continue;
        forEachInstruction(function.body, [&](Instruction& instruction) {
            auto* rows = std::get_if<RowLoop>(&instruction);
            if (rows && flattener.flatSizeOf(rows->body) <= largestFlatBody) {
                flattener.flatten(rows->body);
                function.hasFlatRows = true;
            }
        });
    }
}

} // namespace tidepool::ir
