#pragma once

#include "core/lang/compile.h"

#include <QtGlobal>

namespace tidepool {

/// The program of one file that needs no start scene of its own. Errors end the test run.
/// Its assets are looked for as if it lay at `path`.
inline std::shared_ptr<const Program> compileOrDie(const std::string& source, const std::string& path = {})
{
    Sources sources;
    sources.add("game.tide", source + "\nscene Main { }", SourceOrigin::Game, path);
    const Compilation compilation = compile(std::move(sources));
    for (const Diagnostic& diagnostic : compilation.diagnostics) {
        if (diagnostic.severity == Severity::Error)
            qFatal("%s", render(diagnostic, *compilation.sources).c_str());
    }
    return compilation.program;
}

} // namespace tidepool
