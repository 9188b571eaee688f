#pragma once

#include "core/ir/ir.h"

#include <map>

namespace tidepool::ir {

/// Judges whether code would be left with no loop and no call, and still of a fair size, if every loop were
/// unrolled and every call inlined. LLVM vectorises nothing else.
class Flatness {
public:
    explicit Flatness(Module& module) : m_module(module) {}

    bool holdsFor(Block& block);

private:
    std::int64_t sizeOf(Block& block);
    std::int64_t sizeInside(Instruction& instruction);
    std::int64_t sizeOf(FunctionId id);

    Module& m_module;
    std::map<FunctionId, std::int64_t> m_sizes;
};

} // namespace tidepool::ir
