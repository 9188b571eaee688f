#pragma once

#include "core/ir/builder.h"
#include "core/ir/passes/vector_cost.h"

#include <map>

namespace tidepool::ir {

/// Makes copies of code that do what it does for as long as that is only computing, and give up before
/// anything else: a native, a poll, a write through an address, or a look at what other rows may change.
class QuietCopier {
public:
    struct Result {
        Block body;
        /// Whether any way through it does not give up.
        bool mayFinish = false;
    };

    enum class Effort : std::uint8_t {
        Least, ///< As Light, and it gives up before random numbers.
        Light, ///< It also gives up before much arithmetic under a condition.
        Full,
    };

    /// It adds a quiet copy of each function that needs one.
    QuietCopier(Module& module, Effort effort) : m_module(module), m_effort(effort), m_cost(module) {}

    /// For the body of a system's row loop. To give up is to set `gaveUp`, a byte, and go to the end.
    Result copyRow(Builder& build, const RowLoop& rows, Block& body, Place gaveUp);
    /// Takes the added functions out again.
    void discard();

private:
    class Walk;

    /// Its last parameters are the addresses of `gaveUp` and of the row's generator. Nothing if it would
    /// always give up.
    std::optional<FunctionId> quietCopyOf(FunctionId original);

    Module& m_module;
    Effort m_effort;
    VectorCost m_cost;
    /// Whether the copies take random numbers, from a variable that stands for the state's generator.
    bool m_rolls = false;
    std::size_t m_functionsBefore = m_module.functions.size();
    std::map<FunctionId, std::optional<FunctionId>> m_copies;
};

} // namespace tidepool::ir
