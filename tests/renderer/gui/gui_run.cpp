#include "tests/renderer/gui/gui_run.h"

#include "core/runtime/input/input_script.h"
#include "renderer/gui/game_gui.h"
#include "tests/support/compiled_program.h"

#include <utility>

namespace tidepool {

GuiRun::GuiRun(const std::string& viewBody, const std::string& declarations,
               std::shared_ptr<Clipboard> clipboard)
    : m_gui(makeGameGui(std::move(clipboard)))
{
    const std::string source = "local singleton Ui { int frame; bool on; bool open; float number; int count; "
                               "string name; string other; }\n" +
                               declarations + "\nview Menu(mut Ui ui, Devices devices) { ui.frame += 1;\n" +
                               viewBody + "\n}";
    const auto log = [this](const LogLine& line) {
        m_log << QString("%1 %2").arg(m_frame).arg(QString::fromStdString(line.text));
    };
    m_game = std::make_unique<Game>(compileOrDie(source),
                                    GameOptions{.optimize = Optimize::No, .log = log, .gui = m_gui.get()});
    m_game->start();
}

QString GuiRun::play(std::string_view script, FrameMode mode)
{
    InputScript actions = parseInputScript(script, "script");
    while (m_frame < actions.lastFrame.value()) {
        for (const InputEvent& event : actions.frames[++m_frame].events)
            m_game->input(event);
        m_picture = m_game->frame(1.0F / 60, {600, 400}, mode);
    }
    if (m_game->fault())
        m_log << QString::fromStdString(m_game->fault()->reason);
    return std::exchange(m_log, {}).join("; ");
}

QString GuiRun::places() const
{
    QStringList places;
    for (const Bounds& box : m_gui->claims().places) {
        const Float2 size = box.max - box.min;
        places << QString("%1,%2 %3x%4").arg(box.min.x).arg(box.min.y).arg(size.x).arg(size.y);
    }
    return places.join("; ");
}

Float2 GuiRun::originOf(std::string_view text) const
{
    for (const TextCommand& command : m_picture->gui.texts) {
        if (m_picture->gui.textOf(command) == text)
            return command.origin;
    }
    return Float2(Bounds::infinity);
}

} // namespace tidepool
