#pragma once

#include "core/lang/packages/package_list.h"

#include <string>
#include <vector>

namespace tidepool::packages {

struct Package {
    /// Also its namespace.
    std::string name;
    /// In path order.
    std::vector<FileId> files;

    /// What it makes true in `#if`: `PACKAGE_PHYSICS`.
    std::string symbol() const;
};

/// Adds the files of the packages that the game's `tide.packages` lists, if `sources` has one.
/// Gives each package after those that it needs, and otherwise by name.
std::vector<Package> addPackages(Sources& sources, const syntax::Symbols& symbols, Diagnostics& diagnostics);

/// Reports what a file of the package `file.package` declares and may not.
void checkPackageFile(const syntax::File& file, Diagnostics& diagnostics);

} // namespace tidepool::packages
