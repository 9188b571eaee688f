#pragma once

#include "core/base/diagnostic.h"
#include "core/lang/syntax/parser.h"

#include <optional>
#include <string_view>
#include <vector>

namespace tidepool::packages {

inline constexpr std::string_view listFileName = "tide.packages";

/// What a `tide.packages` file says, as far as its `#if` lines are on.
struct PackageList {
    struct Entry {
        enum class Kind : std::uint8_t { Folder, Git, Bundled };

        Kind kind;
        syntax::Name place;
    };

    FileId file = FileId::None;
    /// From `package Name`. A game has none.
    std::optional<syntax::Name> name;
    std::vector<Entry> entries;
};

bool isListFile(const std::filesystem::path& path);
bool isPackageList(const SourceFile& file);

PackageList parsePackageList(const Sources& sources, FileId file, const syntax::Symbols& symbols,
                             Diagnostics& diagnostics);

} // namespace tidepool::packages
