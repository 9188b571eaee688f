#pragma once

#include "core/runtime/live/game_report.h"

#include <functional>
#include <future>

namespace tidepool {

/// Runs one game after another on a thread of its own, for a window to show.
///
/// Every member only posts a message or takes what is ready: none waits for game code, not even the
/// destructor. Call them all from one thread. While a game plays, its next frame begins when the
/// last report is taken; otherwise a frame is made only when a message calls for one.
class GameThread {
public:
    struct Options {
        /// Called on the game's thread when a report is ready, and not again before it is taken.
        /// It must only wake the consumer. Never called once the destructor has returned.
        std::function<void()> onReport;
        /// Whether reports carry entities, values and the plan.
        bool reportsState = false;

        /// Used on the game's thread. May be null.
        std::shared_ptr<TextMeasurer> textMeasurer;
        /// Called on the game's thread for each game, after the last one's Gui is gone. May be empty.
        std::function<std::unique_ptr<Gui>()> makeGui;

        /// Called on the game's thread for each played game that has clips, which keeps the mixer until
        /// it ends. May be empty, or give null.
        std::function<std::shared_ptr<Mixer>()> openMixer;

        /// 0 for every core.
        unsigned threads = 0;
        /// Whether optimised code is built in the background, to replace what a game starts on.
        Optimize optimize = Optimize::Yes;
        /// A start, tick or frame that takes longer is a fault.
        std::chrono::milliseconds timeLimit{2000};
    };

    struct Launch {
        std::shared_ptr<const Program> program;
        /// Empty for the game's own.
        std::string startScene;
        /// If nothing, play picks one by chance for each match, and a preview takes 0.
        std::optional<int> seed;
        /// May be null.
        std::shared_ptr<Profile> profile;
        /// A preview keeps none.
        std::optional<HistoryOptions> history;
        /// What the first match replays, which takes history. May be null.
        std::shared_ptr<const MatchRecording> replay;
    };

    explicit GameThread(Options options);
    ~GameThread();

    // Each ends the game before it, wherever that is, and returns the number that reports about
    // the new one will carry.

    std::uint64_t play(Launch launch);
    /// As `play` and then `step`.
    std::uint64_t playOneTick(Launch launch);
    /// Shows the world as it stands before tick 0.
    std::uint64_t preview(Launch launch);

    /// Puts a newer compilation in the place of the one that plays, within the same run. The state is
    /// carried over by name; if it cannot be, the game begins again. `profile` may be null.
    void reload(std::shared_ptr<const Program> program, std::shared_ptr<Profile> profile);

    void pause();
    void resume();
    /// Pauses, and runs one tick.
    void step();
    /// Pauses, and goes to the moment after that many ticks.
    void seek(int tickCount);
    /// Of this game and of later ones; 1 is real time.
    void setSpeed(float speed);

    void resize(WindowSize size);
    void input(const InputEvent& event);
    /// `program` describes the edit's value. The edit is dropped if another one runs by then.
    void apply(std::shared_ptr<const Program> program, LiveEdit edit);
    void inspect(std::optional<EntityRef> entity);
    void inspectOthers(std::vector<EntityRef> entities);
    /// It stands in for the world camera of this game and of later ones. Null gives theirs back.
    void lookThrough(const Camera* camera);
    /// Whether reports say where the entities are, which takes a pass over them all.
    void setSurveys(bool surveys);
    /// Shows the game to `examiner` on the game's thread, between two frames; if there is no game, it
    /// is not called. The future passes on what it throws.
    std::future<void> examine(std::function<void(const Game&)> examiner);
    /// The same, but what `question` gives comes back in a report. It must only look.
    void ask(std::function<Reply(Game&)> question);
    /// The same for what changes the game, which is then drawn again. What it throws is printed.
    void change(std::function<Reply(Game&)> action);

    /// How many messages the members above have posted.
    std::uint64_t messageCount() const;
    /// The newest frame, if there is one that was not taken yet.
    std::optional<GameReport> takeReport();

    /// Waits for the threads of destroyed objects to wind down. Call it before `main` returns.
    static void awaitDestroyed();

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace tidepool
