#pragma once

#include "renderer/gui/clipboard.h"
#include "renderer/gui/input_queue.h"
#include "renderer/gui/stand_ins.h"
#include "renderer/gui/widget_ids.h"

#include <memory>

struct ImGuiContext;

namespace tidepool::gui {

/// What the pointer does to a widget.
struct Press {
    bool isHovered = false;
    bool didBegin = false;
    bool isHeld = false;
    /// It began on the widget, and ended on it in this frame.
    bool didClick = false;
};

/// A line of text under edit. Places count characters.
struct TextEdit {
    std::string text;
    int caret = 0;
    int selectionBegin = 0;
    int selectionEnd = 0;
};

/// How widgets answer to input, without their looks: all that the GUI asks of Dear ImGui.
///
/// Only one invisible window is ever begun, and no argument reaches ImGui unchecked, so a game can
/// neither unbalance its stacks nor trip its asserts. Each object has its own context, and any
/// number may work on their own threads.
class Behaviors {
public:
    Behaviors();
    Behaviors(const Behaviors&) = delete;
    Behaviors& operator=(const Behaviors&) = delete;
    ~Behaviors();

    /// Takes the place of one that only this object knows.
    void useClipboard(std::shared_ptr<Clipboard> clipboard);

    void copyToClipboard(std::string_view text);

    void beginFrame(const FrameInput& input, float dt);
    void endFrame();

    /// An empty `box` cannot be hovered, but a press that is under way goes on.
    Press button(WidgetId id, const Bounds& box);
    /// For a button that is held: where the pointer is between `left` (0) and `right` (1).
    float slide(WidgetId id, float left, float right);

    // One text is under edit at a time.

    void beginEdit(const TextEdit& edit);
    /// Applies `typed` and the frame's keys. While the pointer is to place the caret or to select,
    /// `pointedPlace` is the place nearest to it.
    TextEdit continueEdit(std::string_view typed, std::optional<int> pointedPlace);
    /// False once ImGui has handed the pointer to another widget.
    bool isEditActive() const;
    void endEdit();

private:
    static const char* paste(void* self);
    static void copy(void* self, const char* text);

    ImGuiContext* m_context = nullptr;
    bool m_isInFrame = false;
    StandIns m_standIns;
    /// The text under edit as ImGui sees it, then zeros up to the size that it may grow to.
    std::string m_buffer;
    std::shared_ptr<Clipboard> m_clipboard;
    /// Keeps alive what `paste` gave to ImGui.
    std::string m_pasted;
};

} // namespace tidepool::gui
