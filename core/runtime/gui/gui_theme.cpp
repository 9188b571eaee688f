#include "core/runtime/gui/gui_theme.h"

#include <algorithm>

namespace tidepool {

float usableLength(float length)
{
    constexpr float longest = 1'000'000;
    return length > 0 ? std::min(length, longest) : 0;
}

GuiTheme GuiTheme::clamped() const
{
    GuiTheme theme = *this;
    for (float* number : {&theme.borderWidth, &theme.shadowSize, &theme.radius, &theme.shading,
                          &theme.transition, &theme.textSize, &theme.padding, &theme.spacing})
        *number = usableLength(*number);
    theme.shading = std::min(theme.shading, 1.0F);
    theme.textSize = std::max(theme.textSize, 1.0F);
    return theme;
}

} // namespace tidepool
