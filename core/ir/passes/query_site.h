#pragma once

#include "core/ir/ir.h"

namespace tidepool::ir {

/// A loop over a query in the body of a routine's row loop, and all that flows between the two.
struct QuerySite {
    QueryLoop loop;
    /// What the body runs on its way there. Where the loop stood is an empty scope with the label `marker`.
    Block approach;
    Label marker;
    /// The scalars that the loop shares with the rest of the body, and of those the ones that it writes.
    std::vector<Place> shared;
    std::vector<Place> written;
    /// The scopes outside the loop that it may leave, as `break` and `return` do.
    std::vector<Label> exits;

    RowLoop& rows() { return std::get<RowLoop>(loop.body.back()); }
};

/// Takes the first query loop out of `body` that can run for many rows at once, before the rest of any of
/// them, and leaves its marker there. The routine must write nothing that other rows read.
std::optional<QuerySite> takeQuerySite(Module& module, Function& function, Block& body);

} // namespace tidepool::ir
