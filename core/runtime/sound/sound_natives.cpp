#include "core/runtime/sound/sound_natives.h"

#include "core/runtime/context.h"
#include "core/runtime/sound/soundscape.h"

namespace tidepool {
namespace {

void startSound(Context& context, const AssetId& clip, bool isSpatial, const glm::vec3& position,
                float volume, float pitch)
{
    if (context.soundscape)
        context.soundscape->playOnce(
            {.clip = clip, .volume = volume, .pitch = pitch, .spatial = isSpatial, .position = position});
}

void placeListener(Context& context, const glm::vec3& position, const glm::vec3& right)
{
    if (!context.soundscape)
        return;
    context.soundscape->listener().position = position;
    context.soundscape->listener().right = right;
}

void setFalloff(Context& context, float near, float far)
{
    if (!context.soundscape)
        return;
    context.soundscape->listener().near = near;
    context.soundscape->listener().far = far;
}

} // namespace

void addSoundNatives(Natives& natives)
{
    natives.add("Audio.Start", startSound);
    natives.add("Audio.Listen", placeListener);
    natives.add("Audio.SetFalloff", setFalloff);
}

} // namespace tidepool
