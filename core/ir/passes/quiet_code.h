#pragma once

#include "core/ir/builder.h"

#include <map>
#include <set>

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

    /// It adds a quiet copy of each function that needs one.
    explicit QuietCopier(Module& module) : m_module(module) {}

    /// For the body of a system's row loop. To give up is to set `gaveUp`, a byte, and go to the end.
    Result copyRow(Builder& build, const RowLoop& rows, const Block& body, Place gaveUp);
    /// Takes the added functions out again.
    void discard();

private:
    class Walk;

    /// Its last parameter is the address of `gaveUp`. Nothing if it would always give up.
    std::optional<FunctionId> quietCopyOf(FunctionId original);

    Module& m_module;
    std::size_t m_functionsBefore = m_module.functions.size();
    std::map<FunctionId, std::optional<FunctionId>> m_copies;
};

} // namespace tidepool::ir
