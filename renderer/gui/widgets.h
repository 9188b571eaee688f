#pragma once

#include "renderer/gui/surface.h"

// The widgets, as Gui declares them.

namespace tidepool::gui {

// buttons.cpp
void showLabel(Surface& surface, const WidgetCall& call, std::string_view text, std::optional<float> size);
bool showButton(Surface& surface, const WidgetCall& call, std::string_view text);
bool showToggle(Surface& surface, const WidgetCall& call, std::string_view text, bool& value);
ControlState showControl(Surface& surface, CallSite site, const Rect& rect);

// sliders.cpp
bool showSlider(Surface& surface, const WidgetCall& call, std::string_view label, float& value, float min,
                float max);
bool showSlider(Surface& surface, const WidgetCall& call, std::string_view label, int& value, int min,
                int max);

// fields.cpp
FieldResult showField(Surface& surface, const WidgetCall& call, std::string_view label, std::string& value);
FieldResult showField(Surface& surface, const WidgetCall& call, std::string_view label, int& value);
FieldResult showField(Surface& surface, const WidgetCall& call, std::string_view label, float& value);
bool showVectorField(Surface& surface, const WidgetCall& call, std::string_view label,
                     std::span<float> value);
bool showColorField(Surface& surface, const WidgetCall& call, std::string_view label, Color& value);

} // namespace tidepool::gui
