#pragma once

#include "core/runtime/gui/gui.h"
#include "renderer/gui/clipboard.h"

#include <memory>

namespace tidepool {

/// The GUI for one game. Dear ImGui runs its buttons, sliders and text editing; the game's Canvas
/// paints it, so it is as crisp as all else that the game draws. Given no clipboard, it keeps its own.
std::unique_ptr<Gui> makeGameGui(std::shared_ptr<Clipboard> clipboard = nullptr);

} // namespace tidepool
