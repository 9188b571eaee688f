#include "core/runtime/context.h"
#include "core/runtime/draw/canvas.h"
#include "core/runtime/draw/draw_natives.h"
#include "core/runtime/draw/member_or.h"

#include <glm/mat3x3.hpp>

namespace tidepool {
namespace {

/// As the prelude's enum of that name.
enum class DrawSetting : std::int32_t { Camera, Blend, Tint, Clip, Transform };

/// Puts back one setting from the last saved copy. A block leaves the others as its body set them.
void restoreSetting(Context& context, DrawSetting setting)
{
    const DrawSettings saved = context.canvas->takeSavedSettings();
    DrawSettings settings = context.canvas->settings();
    switch (setting) {
    case DrawSetting::Camera: settings.camera = saved.camera; break;
    case DrawSetting::Blend: settings.blend = saved.blend; break;
    case DrawSetting::Tint: settings.tint = saved.tint; break;
    case DrawSetting::Clip: settings.clip = saved.clip; break;
    case DrawSetting::Transform: settings.transform = saved.transform; break;
    }
    context.canvas->setSettings(settings);
}

template <class Member, class NewValue>
void changeSetting(Context& context, Member DrawSettings::* member, const NewValue& value)
{
    DrawSettings settings = context.canvas->settings();
    settings.*member = value;
    context.canvas->setSettings(settings);
}

void saveSettings(Context& context)
{
    context.canvas->saveSettings();
}

void setCamera(Context& context, const Float2& center, float size)
{
    context.canvas->setCamera({center, size});
}

void resetCamera(Context& context)
{
    changeSetting(context, &DrawSettings::camera, Camera{});
}

void setScreen(Context& context)
{
    changeSetting(context, &DrawSettings::camera, std::nullopt);
}

void setBlend(Context& context, BlendMode mode)
{
    changeSetting(context, &DrawSettings::blend, memberOr(mode, BlendMode::Replace, BlendMode::Alpha));
}

void multiplyTint(Context& context, const Color& color)
{
    changeSetting(context, &DrawSettings::tint, context.canvas->settings().tint * color);
}

void setTint(Context& context, const Color& color)
{
    changeSetting(context, &DrawSettings::tint, color);
}

void narrowClip(Context& context, const Rect& rect)
{
    const Canvas& canvas = *context.canvas;
    changeSetting(context, &DrawSettings::clip,
                  canvas.settings().clip.intersected(canvas.screenBounds(rect)));
}

void resetClip(Context& context)
{
    changeSetting(context, &DrawSettings::clip, Bounds::everything());
}

void composeTransform(Context& context, const Float2& offset, float rotation, const Float2& scale)
{
    changeSetting(context, &DrawSettings::transform,
                  context.canvas->settings().transform * Affine::of(offset, rotation, scale));
}

void composeMatrix(Context& context, const glm::mat3& matrix)
{
    const Affine map{Float2(matrix[0]), Float2(matrix[1]), Float2(matrix[2])};
    changeSetting(context, &DrawSettings::transform, context.canvas->settings().transform * map);
}

void worldToScreenMatrix(Context& context, glm::mat3& result)
{
    const Affine map = context.canvas->cameraToScreen();
    result = {glm::vec3(map.x, 0), glm::vec3(map.y, 0), glm::vec3(map.origin, 1)};
}

void resetTransform(Context& context)
{
    changeSetting(context, &DrawSettings::transform, Affine{});
}

float screenWidth(Context& context)
{
    return context.canvas->screenSize().x;
}

float screenHeight(Context& context)
{
    return context.canvas->screenSize().y;
}

void convertWorldToScreen(Context& context, const Float2& point, Float2& result)
{
    result = context.canvas->worldToScreen(point);
}

void convertScreenToWorld(Context& context, const Float2& point, Float2& result)
{
    result = context.canvas->screenToWorld(point);
}

} // namespace

void addCanvasSettingNatives(Natives& natives)
{
    natives.add("Draw.SaveSettings", saveSettings);
    natives.add("Draw.RestoreSetting", restoreSetting);
    natives.add("Draw.SetCamera", setCamera);
    natives.add("Draw.ResetCamera", resetCamera);
    natives.add("Draw.SetScreen", setScreen);
    natives.add("Draw.SetBlend", setBlend);
    natives.add("Draw.MultiplyTint", multiplyTint);
    natives.add("Draw.SetTint", setTint);
    natives.add("Draw.NarrowClip", narrowClip);
    natives.add("Draw.ResetClip", resetClip);
    natives.add("Draw.ComposeMatrix", composeMatrix);
    natives.add("Draw.WorldToScreenMatrix", worldToScreenMatrix);
    natives.add("Draw.ComposeTransform", composeTransform);
    natives.add("Draw.ResetTransform", resetTransform);
    natives.add("Screen.width", screenWidth);
    natives.add("Screen.height", screenHeight);
    natives.add("Draw.WorldToScreen", convertWorldToScreen);
    natives.add("Draw.ScreenToWorld", convertScreenToWorld);
}

} // namespace tidepool
