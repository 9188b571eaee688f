#include "editor/profiler/examined.h"

#include "editor/widgets/wording.h"

namespace tidepool {

Examined Examined::ofTick(const Profile& profile, std::uint64_t serial)
{
    Examined examined{profile.tick(serial)};
    if (!examined.tick)
        return examined;
    examined.runs = systemRunsOf(*examined.tick);
    if (examined.tick->frame)
        examined.frame = profile.frame(*examined.tick->frame);
    return examined;
}

Examined Examined::ofFrame(const Profile& profile, std::uint64_t serial)
{
    return {.frame = profile.frame(serial)};
}

const ProfileSample* Examined::sample() const
{
    if (tick)
        return &*tick;
    return frame ? &*frame : nullptr;
}

QString Examined::title() const
{
    if (!sample())
        return {};
    const QString title =
        tick ? QString("Tick %1: %2").arg(tick->tick).arg(durationText(tick->time.length()))
             : QString("Frame %1: %2").arg(frame->serial + 1).arg(durationText(frame->total()));
    return sample()->isOptimized ? title : title + ", unoptimised";
}

} // namespace tidepool
