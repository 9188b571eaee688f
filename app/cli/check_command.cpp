#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/base/source_json.h"

#include <nlohmann/json.hpp>

namespace tidepool {

ExitStatus execute(const CheckCommand& command)
{
    const Compilation compilation = loadRequiredGame(command.game, command.compiling).compilation;
    if (command.printsJson) {
        auto diagnostics = nlohmann::ordered_json::array();
        for (const Diagnostic& diagnostic : compilation.diagnostics)
            diagnostics.push_back(toJson(diagnostic, *compilation.sources));
        printJson({{"diagnostics", std::move(diagnostics)}});
    } else {
        printDiagnostics(compilation);
    }
    return compilation.program ? ExitStatus::Success : ExitStatus::Failure;
}

} // namespace tidepool
