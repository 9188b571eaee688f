#pragma once

#include "core/authoring/text/splice.h"
#include "core/lang/references.h"

namespace tidepool::authoring {

struct RenamedDeclaration {
    /// Of the compilation before.
    const Declaration* declaration;
    std::string to;
};

/// Refuses a renaming after which some name means something else, or there is a new error.
/// `splices` made the files of `after` from those of `before`.
void requireSameMeanings(const IndexedCompilation& before, const IndexedCompilation& after,
                         const std::map<FileId, Splices>& splices,
                         std::span<const RenamedDeclaration> renamed);

} // namespace tidepool::authoring
