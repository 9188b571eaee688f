#include "core/runtime/natives/all_natives.h"

#include "core/runtime/draw/draw_natives.h"
#include "core/runtime/gui/gui_natives.h"
#include "core/runtime/natives/container_natives.h"
#include "core/runtime/natives/debug_natives.h"
#include "core/runtime/natives/edge_natives.h"
#include "core/runtime/natives/grid_natives.h"
#include "core/runtime/natives/task_natives.h"
#include "core/runtime/natives/text_natives.h"
#include "core/runtime/natives/transform_natives.h"
#include "core/runtime/natives/world_natives.h"
#include "core/runtime/sound/sound_natives.h"

namespace tidepool {

const Natives& allNatives()
{
    static const Natives all = [] {
        Natives natives;
        addWorldNatives(natives);
        addEdgeNatives(natives);
        addTransformNatives(natives);
        addTaskNatives(natives);
        addDebugNatives(natives);
        addDrawNatives(natives);
        addCanvasSettingNatives(natives);
        addGuiNatives(natives);
        addSoundNatives(natives);
        addTextNatives(natives);
        addContainerNatives(natives);
        addGridNatives(natives);
        return natives;
    }();
    return all;
}

} // namespace tidepool
