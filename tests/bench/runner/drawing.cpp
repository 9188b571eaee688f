#include "core/runtime/draw/draw_list.h"
#include "renderer/painting/offscreen_surface.h"
#include "tests/bench/runner/benchmarks.h"
#include "tests/bench/runner/samples.h"
#include "tests/bench/workloads/drawn_crowd.h"

#include <fmt/core.h>

namespace tidepool {

void timeDrawing()
{
    constexpr std::size_t framesTimed = 101;
    OffscreenSurface surface;
    for (const CrowdLook& look : crowdLooks()) {
        DrawnCrowd crowd(look);
        Samples frames;
        while (frames.count() < framesTimed) {
            crowd.advance();
            frames.take([&] { crowd.record(); });
        }
        const std::shared_ptr<const DrawList> picture = crowd.record();
        if (picture->world.shapes.size() + picture->world.meshes.size() != DrawnCrowd::count)
            throw GameError("the crowd was not drawn whole");
        surface.capture(*picture);
        fmt::print("  {:<36}{:>9.2f} ms to record, draw calls: {}\n", look.name, frames.medianSeconds() * 1e3,
                   surface.statistics().drawCalls);
    }
}

} // namespace tidepool
