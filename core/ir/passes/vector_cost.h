#pragma once

#include "core/ir/ir.h"

#include <map>
#include <span>

namespace tidepool::ir {

/// Guesses how long code takes in a vector loop, which computes both sides of each branch. An addition is 1.
class VectorCost {
public:
    explicit VectorCost(Module& module) : m_module(module) {}

    std::int64_t of(std::span<Instruction> code);
    /// Of what runs before any further condition. It leaves out `Sin` and its kin, which vectors can skip.
    std::int64_t ofStraightPart(std::span<Instruction> code);

private:
    enum class Part : bool { Whole, Straight };

    std::int64_t sumOf(std::span<Instruction> code, Part part);
    std::int64_t costOf(Instruction& instruction, Part part);
    std::int64_t costOf(FunctionId id, Part part);

    Module& m_module;
    std::map<std::pair<FunctionId, Part>, std::int64_t> m_functions;
};

} // namespace tidepool::ir
