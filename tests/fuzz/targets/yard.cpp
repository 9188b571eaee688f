#include "tests/fuzz/targets/yard.h"

#include "core/runtime/game_files.h"
#include "core/runtime/natives/all_natives.h"
#include "tests/fuzz/targets/samples.h"
#include "tests/fuzz/targets/target.h"

namespace tidepool::fuzz {
namespace {

std::shared_ptr<const Program> compileYard()
{
    const Compilation compilation = loadGame(projectPath("tests/fuzz/game")).compilation;
    for (const Diagnostic& diagnostic : compilation.diagnostics)
        require(false, "the yard compiles", render(diagnostic, *compilation.sources));
    return compilation.program;
}

} // namespace

std::unique_ptr<Game> makeYard()
{
    static const std::shared_ptr<const Program> program = compileYard();
    static const auto code = std::make_shared<const Executable>(program, allNatives(), Optimize::No);
    return std::make_unique<Game>(program, GameOptions{.threading = {.threads = 1},
                                                       .executable = code,
                                                       .keepsProvenance = true,
                                                       .history = HistoryOptions{.keepsDigests = true}});
}

void checkYard(const Game& game)
{
    if (const std::optional<GameFault>& fault = game.fault())
        require(false, "the yard has no fault", fault->reason);
    for (const std::string& damage : game.validate())
        require(false, "storage stays whole", damage);
    if (game.hasMatch())
        game.dump();
}

} // namespace tidepool::fuzz
