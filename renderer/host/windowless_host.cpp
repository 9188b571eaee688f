#include "renderer/host/windowless_host.h"

#include "core/base/replace_file.h"
#include "core/runtime/recording/replay.h"
#include "renderer/gui/game_gui.h"
#include "renderer/host/windowless_application.h"
#include "renderer/painting/offscreen_surface.h"
#include "renderer/painting/text/text_shaper.h"

#include <QBuffer>
#include <QGuiApplication>
#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace tidepool {

namespace {

class PictureSaver {
public:
    explicit PictureSaver(float scale) : m_scale(scale) {}

    void save(const DrawList& picture, const std::filesystem::path& path)
    {
        QBuffer png;
        if (!paint(picture).save(&png, "PNG"))
            throw GameError(fmt::format("there is not enough memory for the picture '{}'", path.string()));
        try {
            replaceFileOrThrow(path, png.data().toStdString());
        } catch (const std::system_error& failure) {
            throw GameError(failure.what());
        }
    }

private:
    QImage paint(const DrawList& picture)
    {
        try {
            if (!m_surface)
                m_surface.emplace();
            return m_surface->capture(picture, m_scale);
        } catch (const RenderError& error) {
            throw GameError(error.what());
        }
    }

    float m_scale;
    std::optional<OffscreenSurface> m_surface;
};

} // namespace

struct WindowlessHost::Parts {
    Parts(std::shared_ptr<const Program> program, GameOptions options)
        : game(std::move(program), completed(std::move(options)))
    {}

    GameOptions completed(GameOptions options) const
    {
        options.textMeasurer = &TextShaper::shared();
        options.gui = gui.get();
        return options;
    }

    std::unique_ptr<QGuiApplication> application = makeWindowlessApplication();
    std::unique_ptr<Gui> gui = makeGameGui();
    Game game;
};

WindowlessHost::WindowlessHost(std::shared_ptr<const Program> program, GameOptions options)
    : m_parts(std::make_unique<Parts>(std::move(program), std::move(options)))
{}

WindowlessHost::~WindowlessHost() = default;

void WindowlessHost::run(const FrameRun& run)
{
    constexpr int never = std::numeric_limits<int>::max();
    const int lastFrame = std::min(run.frames.value_or(never), run.script.lastFrame.value_or(never));
    const auto scripted = [&](int frame) -> const InputScript::Frame& {
        static const InputScript::Frame quiet;
        const auto found = run.script.frames.find(frame);
        return found == run.script.frames.end() ? quiet : found->second;
    };

    PictureSaver saver(run.size.scale);
    RunFrames frames{.count = lastFrame, .size = run.size};
    frames.before = [&](int frame) {
        for (const InputEvent& event : scripted(frame).events)
            game().input(event);
    };
    frames.after = [&](int frame, const DrawList& picture) {
        for (const std::filesystem::path& path : scripted(frame).captures)
            saver.save(picture, path);
        const bool isLast = frame == lastFrame || (run.replay && run.replay->isOver());
        if (isLast && !run.capture.empty())
            saver.save(picture, run.capture);
        return true;
    };
    runWindowless(game(), frames, run.timeLimit, run.replay);
}

Game& WindowlessHost::game()
{
    return m_parts->game;
}

} // namespace tidepool
