#include "core/runtime/input/input_script.h"

#include "core/base/text_file.h"
#include "core/runtime/input/script_line.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <limits>
#include <memory>
#include <system_error>

namespace tidepool {

namespace {

/// Builds a script from its lines, in order.
class ScriptBuilder {
public:
    explicit ScriptBuilder(std::filesystem::path folder) : m_folder(std::move(folder)) {}

    void add(ScriptLine& line)
    {
        const int frame = line.takeFrame();
        if (frame < m_frame)
            line.fail(
                fmt::format("frame {} comes after frame {}; frames must not go backwards", frame, m_frame));
        m_frame = frame;
        addAction(line);
        line.expectEnd();
    }

    InputScript finish() { return std::move(m_script); }

private:
    void addAction(ScriptLine& line)
    {
        const std::string_view action = line.takeWord("an action");
        if (action == "key") {
            addPress<input::KeyChange>(line, Key(line.takeName(keyNames(), "key")));
        } else if (action == "button") {
            addPress<input::MouseChange>(line,
                                         MouseButton(line.takeName(mouseButtonNames(), "mouse button")));
        } else if (action == "mouse") {
            moveMouse({line.takeNumber("x"), line.takeNumber("y")});
        } else if (action == "move") {
            if (!m_mouse)
                moveMouse(input::mouseStart);
            const input::MouseMove from = m_mouse.value_or(input::mouseStart);
            moveMouse({from.x + line.takeNumber("x"), from.y + line.takeNumber("y")});
        } else if (action == "scroll") {
            addEvent({input::Scroll{line.takeNumber("x"), line.takeNumber("y")}});
        } else if (action == "text") {
            addEvent({input::Typing{std::string(line.takeRest("the text to type"))}});
        } else if (action == "pad") {
            addPadAction(line);
        } else if (action == "capture") {
            m_script.frames[m_frame].captures.push_back(m_folder / line.takeRest("a file name"));
        } else if (action == "quit") {
            m_script.lastFrame = m_script.lastFrame.value_or(m_frame);
        } else if (action == "touch" || action == "player") {
            line.fail(fmt::format("'{}' actions are not supported", action));
        } else {
            line.fail(fmt::format("there is no action '{}'; there are key, button, mouse, move, scroll, "
                                  "text, pad, capture and quit",
                                  action));
        }
    }

    void addPadAction(ScriptLine& line)
    {
        if (!m_hasPad)
            addEvent({input::PadConnection{true}});
        m_hasPad = true;

        if (line.accept("leftStick"))
            addStick(line, PadAxis::LeftX, PadAxis::LeftY);
        else if (line.accept("rightStick"))
            addStick(line, PadAxis::RightX, PadAxis::RightY);
        else if (line.accept("leftTrigger"))
            addEvent({input::PadMove{PadAxis::LeftTrigger, line.takeNumberWithin("the trigger", 0, 1)}});
        else if (line.accept("rightTrigger"))
            addEvent({input::PadMove{PadAxis::RightTrigger, line.takeNumberWithin("the trigger", 0, 1)}});
        else
            addPress<input::PadChange>(line, PadButton(line.takeName(padButtonNames(), "gamepad button")));
    }

    void addStick(ScriptLine& line, PadAxis x, PadAxis y)
    {
        addEvent({input::PadMove{x, line.takeNumberWithin("x", -1, 1)}});
        addEvent({input::PadMove{y, line.takeNumberWithin("y", -1, 1)}});
    }

    template <class Change, class Control>
    void addPress(ScriptLine& line, Control control)
    {
        if (line.accept("down")) {
            addEvent({Change{control, true}});
        } else if (line.accept("up")) {
            addEvent({Change{control, false}});
        } else {
            line.expectEnd("'down', 'up' or the end of the line");
            addEvent({Change{control, true}});
            if (m_frame < std::numeric_limits<int>::max())
                m_script.frames[m_frame + 1].events.push_back({Change{control, false}});
        }
    }

    void moveMouse(input::MouseMove move)
    {
        m_mouse = move;
        addEvent({move});
    }

    void addEvent(InputEvent event) { m_script.frames[m_frame].events.push_back(std::move(event)); }

    std::filesystem::path m_folder;
    InputScript m_script;
    int m_frame = 1;
    std::optional<input::MouseMove> m_mouse;
    bool m_hasPad = false;
};

/// Stdin, or what a shell's `<(command)` gives.
bool namesAnOpenStream(const std::filesystem::path& path)
{
    return path == "-" || path == "/dev/stdin" || path.parent_path() == "/dev/fd" ||
           path.parent_path() == "/proc/self/fd";
}

std::string readToEnd(std::FILE* stream)
{
    std::string bytes;
    std::array<char, 1 << 16> block{};
    while (stream && !std::feof(stream) && !std::ferror(stream)) {
        const std::size_t count = std::fread(block.data(), 1, block.size(), stream);
        if (bytes.size() + count > largestTextFile)
            throw FileError(fmt::format("it goes on past the limit of {} MiB", largestTextFile >> 20));
        bytes.append(block.data(), count);
    }
    if (!stream || std::ferror(stream))
        throw FileError(std::generic_category().message(errno));
    return bytes;
}

/// Unlike a game's files, which are found, a script is named by the user. So a pipe is worth waiting for.
std::string readScriptBytes(const std::filesystem::path& path)
{
    if (path == "-" || path == "/dev/stdin")
        return readToEnd(stdin);
    if (std::error_code ignored; !is_fifo(path, ignored))
        return readFileBytes(path, largestTextFile);
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> pipe(std::fopen(path.c_str(), "re"), std::fclose);
    return readToEnd(pipe.get());
}

} // namespace

InputScript parseInputScript(std::string_view text, const std::filesystem::path& path)
{
    ScriptBuilder builder(namesAnOpenStream(path) ? "" : path.parent_path());
    for (int number = 1; !text.empty(); ++number) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        ScriptLine line(text.substr(0, end), fmt::format("{}:{}", path.string(), number));
        if (line.hasAction())
            builder.add(line);
        text.remove_prefix(end);
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    }
    return builder.finish();
}

InputScript readInputScript(const std::filesystem::path& path)
try {
    return parseInputScript(decodeText(readScriptBytes(path)).text, path);
} catch (const FileError& error) {
    throw InputScriptError(fmt::format("cannot read the script '{}': {}", path.string(), error.what()));
}

} // namespace tidepool
