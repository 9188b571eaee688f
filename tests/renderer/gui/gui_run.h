#pragma once

#include "core/runtime/draw/draw_list.h"
#include "core/runtime/game.h"
#include "core/runtime/gui/gui.h"
#include "renderer/gui/clipboard.h"

#include <QString>
#include <QStringList>

namespace tidepool {

/// Plays one view with an input script, in a window of 600 by 400.
///
/// The view has `devices`, and a local singleton `ui` with `frame`, `on`, `open`, `number`, `count`,
/// `name` and `other`. Each character is half as wide as its text is high, so layout is exact.
class GuiRun {
public:
    GuiRun(const std::string& viewBody, const std::string& declarations = {},
           std::shared_ptr<Clipboard> clipboard = nullptr);

    /// Goes on from the last frame played to the script's `quit`.
    /// Returns what was logged, as `<frame> <text>` joined by `; `.
    QString play(std::string_view script, FrameMode mode = FrameMode::Playing);

    const DrawList& picture() const { return *m_picture; }
    /// The areas and the widgets that take input, as `x,y wxh` joined by `; `.
    QString places() const;
    /// Where the GUI's text of that wording starts.
    Float2 originOf(std::string_view text) const;

private:
    std::unique_ptr<Gui> m_gui;
    std::unique_ptr<Game> m_game;
    std::shared_ptr<const DrawList> m_picture;
    QStringList m_log;
    int m_frame = 0;
};

} // namespace tidepool
