#include "core/runtime/game_files.h"
#include "renderer/host/windowless_host.h"
#include "tests/bench/runner/benchmarks.h"
#include "tests/bench/runner/resident_memory.h"

#include <QtGlobal>
#include <fmt/core.h>
#include <malloc.h>

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <stdexcept>

namespace tidepool {
namespace {

/// Unlike resident memory, this leaves out what the allocator keeps for later.
double heapMegabytes()
{
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

/// Plays a script round and round, with views and GUI, through as many matches as that takes.
class TirelessPlayer {
public:
    TirelessPlayer(Game& game, InputScript script, int ticksPerFrame)
        : m_game(game), m_script(std::move(script)), m_ticksPerFrame(ticksPerFrame)
    {
        m_game.start();
    }

    /// Throws unless entities came and went meanwhile, as they do not in a menu.
    void playUntil(int ticks)
    {
        int eventfulFrames = 0;
        for (int framesLeft = 2 * (ticks - m_ticks); m_ticks < ticks && framesLeft > 0; --framesLeft) {
            const std::size_t entitiesBefore = m_game.entityCount();
            playFrame();
            eventfulFrames += m_game.entityCount() != entitiesBefore ? 1 : 0;
        }
        if (m_ticks < ticks || eventfulFrames == 0)
            throw std::runtime_error("the script no longer plays the game");
    }

    int ticks() const { return m_ticks; }
    int matches() const { return m_matches; }

private:
    void playFrame()
    {
        for (int step = 0; step < m_ticksPerFrame; ++step) {
            m_scriptFrame = m_scriptFrame % m_script.lastFrame.value_or(1) + 1;
            for (const InputEvent& event : m_script.frames[m_scriptFrame].events)
                m_game.input(event);
        }
        const int before = m_game.tickCount();
        m_game.frame(static_cast<float>(m_ticksPerFrame) / 60, {});
        if (const std::optional<GameFault>& fault = m_game.fault())
            throw std::runtime_error(fault->reason);
        m_ticks += std::max(m_game.tickCount() - before, 0);
        m_matches += m_game.tickCount() < before ? 1 : 0;
    }

    Game& m_game;
    InputScript m_script;
    int m_ticksPerFrame;
    int m_scriptFrame = 0;
    int m_ticks = 0;
    int m_matches = 1;
};

} // namespace

void watchMemory(const std::string& example, int ticksPerFrame)
{
    const int asked = qEnvironmentVariableIntValue("BENCH_TICKS");
    const int ticks = asked > 0 ? asked : 100'000;
    const auto program = loadGame(BENCH_EXAMPLES "/" + example).compilation.program;
    if (!program)
        throw std::runtime_error("the example has errors");
    WindowlessHost host(program, {});
    TirelessPlayer player(host.game(), readInputScript(BENCH_SCRIPTS "/" + example + ".script"),
                          ticksPerFrame);

    // The first fifth is for buffers to reach the size that the game needs.
    double warmResident = 0;
    double warmHeap = 0;
    fmt::print("  {:<30}{:>12}{:>12}\n", "", "resident", "heap in use");
    for (int tenth = 1; tenth <= 10; ++tenth) {
        player.playUntil(ticks / 10 * tenth);
        if (tenth == 2) {
            warmResident = residentMegabytes();
            warmHeap = heapMegabytes();
        }
        fmt::print("  {:<30}{:>9.1f} MB{:>9.2f} MB   match {}, {} entities\n",
                   fmt::format("after {} ticks", player.ticks()), residentMegabytes(), heapMegabytes(),
                   player.matches(), host.game().entityCount());
        std::fflush(stdout);
    }
    fmt::print("  {:<30}{:>+9.1f} MB{:>+9.2f} MB   target: flat\n", "growth after the first fifth",
               residentMegabytes() - warmResident, heapMegabytes() - warmHeap);
}

} // namespace tidepool
