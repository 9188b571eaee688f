#pragma once

#include "core/ir/ir.h"

#include <functional>
#include <span>

namespace tidepool::ir {

/// Visits the blocks directly inside an instruction.
void forEachBlock(Instruction& instruction, const std::function<void(Block&)>& visit);

/// Visits every instruction at any depth, outer ones first.
void forEachInstruction(Block& block, const std::function<void(Instruction&)>& visit);

/// Visits the places that one instruction names, leaving out its blocks.
void forEachOwnPlace(Instruction& instruction, const std::function<void(Place&, Use)>& visit);

/// Visits every place that the instructions name, at any depth. A write may also read.
void forEachPlace(Block& block, const std::function<void(Place&, Use)>& visit);

/// The scopes around some code that it may leave.
std::vector<Label> exitsOf(std::span<Instruction> code);

} // namespace tidepool::ir
