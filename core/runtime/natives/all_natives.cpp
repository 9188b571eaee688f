#include "core/runtime/natives/all_natives.h"

namespace tidepool {

const Natives& allNatives()
{
    static const Natives all = [] {
        Natives natives;
        return natives;
    }();
    return all;
}

} // namespace tidepool
