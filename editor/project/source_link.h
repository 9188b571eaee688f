#pragma once

#include "core/base/diagnostic.h"

#include <QString>

#include <memory>
#include <optional>

namespace tidepool {

/// A place in the code. It keeps the text it points into, which may have changed on disk since.
struct SourceLink {
    std::shared_ptr<const Sources> sources;
    SourceRange range;

    bool isSomewhere() const { return sources && range.isSomewhere(); }
    /// `game.tide:12`, or empty for nowhere.
    QString fileAndLine() const;
    /// `game.tide:12:5`, or empty for nowhere.
    QString fileLineAndColumn() const;
};

/// Where a game stands still, and why.
struct PausedLine {
    SourceLink link;
    QString message;
};

/// Something wrong with the game, found by the compiler or while it ran.
struct Finding {
    std::shared_ptr<const Sources> sources;
    Diagnostic diagnostic;

    /// An error that belongs to no line.
    static Finding general(std::string message);

    SourceLink link() const { return {sources, diagnostic.range}; }
    bool isError() const { return diagnostic.severity == Severity::Error; }
};

/// By the name that messages give it.
std::optional<FileId> findFileNamed(const Sources& sources, const std::string& name);
std::optional<FileId> findFileAt(const Sources& sources, const std::filesystem::path& path);

} // namespace tidepool
