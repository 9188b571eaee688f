#include "core/runtime/live/game_thread.h"

#include "core/runtime/input/input_event.h"
#include "core/runtime/live/game_loop.h"
#include "core/runtime/live/game_turns.h"

#include <thread>
#include <utility>

namespace tidepool {
namespace {

/// The threads of destroyed GameThreads, which may still be finishing a compilation.
class RetiredThreads {
public:
    static RetiredThreads& instance()
    {
        static RetiredThreads threads;
        return threads;
    }

    void add(std::jthread thread)
    {
        const std::scoped_lock lock(m_mutex);
        m_threads.push_back(std::move(thread));
    }

    std::vector<std::jthread> takeAll()
    {
        const std::scoped_lock lock(m_mutex);
        return std::exchange(m_threads, {});
    }

private:
    std::mutex m_mutex;
    std::vector<std::jthread> m_threads;
};

GameTurnsMaker gameTurnsMaker;

} // namespace

void giveGamesTurns(GameTurnsMaker maker)
{
    gameTurnsMaker = std::move(maker);
}

struct GameThread::Parts {
    std::shared_ptr<Mailbox> mailbox;
    std::jthread thread;

    std::uint64_t launch(Launch launch, FrameMode mode) const
    {
        const std::uint64_t run = mailbox->beginRun();
        mailbox->post(
            [run, launch = std::move(launch), mode](GameLoop& loop) { loop.launch(run, launch, mode); });
        return run;
    }
};

GameThread::GameThread(Options options) : m_parts(std::make_unique<Parts>())
{
    std::unique_ptr<GameTurns> turns = gameTurnsMaker ? gameTurnsMaker(options) : nullptr;
    m_parts->mailbox = std::make_shared<Mailbox>(std::exchange(options.onReport, nullptr), turns.get());
    m_parts->thread =
        std::jthread([turns = std::move(turns), mailbox = m_parts->mailbox, options = std::move(options),
                      earlier = RetiredThreads::instance().takeAll()]() mutable {
            if (turns)
                turns->awaitNext();
            // Joins them: the last game's GUI must be gone before the next one's is made.
            earlier.clear();
            GameLoop(*mailbox, std::move(options)).run();
            mailbox.reset();
            turns.reset();
        });
}

GameThread::~GameThread()
{
    m_parts->mailbox->close();
    RetiredThreads::instance().add(std::move(m_parts->thread));
}

void GameThread::awaitDestroyed()
{
    RetiredThreads::instance().takeAll().clear();
}

std::uint64_t GameThread::play(Launch launch)
{
    return m_parts->launch(std::move(launch), FrameMode::Playing);
}

std::uint64_t GameThread::playOneTick(Launch launch)
{
    // One message, or a frame could run between the two.
    const std::uint64_t run = m_parts->mailbox->beginRun();
    m_parts->mailbox->post([run, launch = std::move(launch)](GameLoop& loop) {
        loop.launch(run, launch, FrameMode::Playing);
        loop.step();
    });
    return run;
}

std::uint64_t GameThread::preview(Launch launch)
{
    return m_parts->launch(std::move(launch), FrameMode::Preview);
}

void GameThread::reload(std::shared_ptr<const Program> program, std::shared_ptr<Profile> profile)
{
    m_parts->mailbox->post([program = std::move(program), profile = std::move(profile)](GameLoop& loop) {
        loop.reload(program, profile);
    });
}

void GameThread::pause()
{
    m_parts->mailbox->post([](GameLoop& loop) { loop.setPaused(true); });
}

void GameThread::resume()
{
    m_parts->mailbox->post([](GameLoop& loop) { loop.setPaused(false); });
}

void GameThread::step()
{
    m_parts->mailbox->post([](GameLoop& loop) { loop.step(); });
}

void GameThread::seek(int tickCount)
{
    m_parts->mailbox->post([tickCount](GameLoop& loop) { loop.seek(tickCount); });
}

void GameThread::setSpeed(float speed)
{
    m_parts->mailbox->post([speed](GameLoop& loop) { loop.setSpeed(speed); });
}

void GameThread::resize(WindowSize size)
{
    m_parts->mailbox->post([size](GameLoop& loop) { loop.resize(size); });
}

void GameThread::input(const InputEvent& event)
{
    m_parts->mailbox->post([event](GameLoop& loop) { loop.input(event); });
}

void GameThread::apply(std::shared_ptr<const Program> program, LiveEdit edit)
{
    // A struct and not two captures, whose order of destruction is unspecified.
    struct Parcel {
        std::shared_ptr<const Program> program;
        LiveEdit edit;
    };
    m_parts->mailbox->post([parcel = Parcel{std::move(program), std::move(edit)}](GameLoop& loop) {
        loop.apply(*parcel.program, parcel.edit);
    });
}

void GameThread::inspect(std::optional<EntityRef> entity)
{
    m_parts->mailbox->post([entity](GameLoop& loop) { loop.inspect(entity); });
}

void GameThread::inspectOthers(std::vector<EntityRef> entities)
{
    m_parts->mailbox->post(
        [entities = std::move(entities)](GameLoop& loop) { loop.inspectOthers(entities); });
}

void GameThread::lookThrough(const Camera* camera)
{
    m_parts->mailbox->post(
        [copy = camera ? std::optional(*camera) : std::nullopt](GameLoop& loop) { loop.lookThrough(copy); });
}

void GameThread::setSurveys(bool surveys)
{
    m_parts->mailbox->post([surveys](GameLoop& loop) { loop.setSurveys(surveys); });
}

std::future<void> GameThread::examine(std::function<void(const Game&)> examiner)
{
    const auto task = std::make_shared<std::packaged_task<void(const Game*)>>(
        [examiner = std::move(examiner)](const Game* game) {
            if (game)
                examiner(*game);
        });
    std::future<void> done = task->get_future();
    m_parts->mailbox->post([task](GameLoop& loop) { (*task)(loop.game()); });
    return done;
}

void GameThread::ask(std::function<Reply(Game&)> question)
{
    m_parts->mailbox->post([question = std::move(question)](GameLoop& loop) { loop.ask(question); });
}

void GameThread::change(std::function<Reply(Game&)> action)
{
    m_parts->mailbox->post([action = std::move(action)](GameLoop& loop) { loop.change(action); });
}

std::uint64_t GameThread::messageCount() const
{
    return m_parts->mailbox->postedCount();
}

std::optional<GameReport> GameThread::takeReport()
{
    return m_parts->mailbox->takeReport();
}

} // namespace tidepool
