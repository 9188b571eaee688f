#pragma once

#include "core/lang/packages/packages.h"

namespace tidepool::packages {

/// A package whose files are among the sources.
struct ReadPackage {
    Package package;
    PackageList list;
    /// The game's line for it.
    syntax::Name place;
};

/// Reads the folder or bundled package that a line of the list `from` names. Reports if it cannot.
std::optional<ReadPackage> readPackage(Sources& sources, const SourceFile& from,
                                       const PackageList::Entry& entry, const syntax::Symbols& symbols,
                                       Diagnostics& diagnostics);

/// Only the name of that package; empty if it cannot be read.
std::string readPackageName(const SourceFile& from, const PackageList::Entry& entry,
                            const syntax::Symbols& symbols);

} // namespace tidepool::packages
