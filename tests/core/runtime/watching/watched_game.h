#pragma once

#include "core/runtime/history/playhead.h"
#include "tests/core/runtime/logged_game.h"

namespace tidepool {

/// A game that keeps history, in which something else happens to a crab's health in each tick.
class WatchedGame : public LoggedGame {
public:
    static constexpr auto crabs = R"(component Health { int value = 100; float2 spot; }
        component Shell { int layers; }
        singleton Score { int points; List<int> best; }
        event Pinch { int force; }
        event(Spawned) Hatch(with Main) { Spawn(Health); Spawn(Health { value = 50 }); }
        system Starve(mut Health health, Time time) {
            health.spot.x += 1;
            if (time.tick == 1) health.value -= 1;
        }
        void Double(mut int number) {
            number *= 2;
        }
        system Feed(mut Health health, Time time) { if (time.tick == 1) Double(health.value); }
        system Fight(Time time, with Health) {
            if (time.tick == 2) this.Send(Pinch { force = 8 });
            if (time.tick == 5) this.Add(Health { value = 7 });
            if (time.tick == 5) this.Add(Shell { layers = 2 });
            if (time.tick == 9) this.Destroy();
        }
        event(Pinch pinch) Hurt(mut Health health) { health.value -= pinch.force; }
        async event(Pinch) Mend(mut Health health) {
            await Wait.Ticks(2);
            health.value += 3;
        }
        system Bless(Time time, mut World world, query (with Shell) shelled) {
            foreach (var crab in shelled)
                if (time.tick == 6) world.Set<Health>(crab.entity, Health { value = 60 });
        }
        system Count(mut Score score, Time time) {
            if (time.tick == 3) score.points = 1;
            if (time.tick == 4) score.points = 2;
            if (time.tick == 7) score.best.Add(4);
        })";

    explicit WatchedGame(const std::string& source = crabs)
        : LoggedGame(source, {.optimize = Optimize::No, .history = HistoryOptions()})
    {}

    static Entity crab() { return firstInSlot(1).entity; }
    static FieldAddress health() { return {crab(), {"Health"}, {"value"}}; }

    Playhead& playhead() { return (*this)->playhead(); }
    void trace(const std::vector<FieldAddress>& addresses)
    {
        playhead().history()->tracer().setAddresses(addresses);
    }
    /// Once its gaps are filled.
    Trace traceOf(const FieldAddress& address)
    {
        (*this)->work();
        return *playhead().history()->tracer().traces()->find(address);
    }
    void runTo(int tickCount)
    {
        while ((*this)->tickCount() < tickCount)
            (*this)->tick();
    }
    void setHealth(int value)
    {
        (*this)->apply(edit::SetField{
            firstInSlot(1), component("Health"), {0}, Value::of(builtin::type(TypeKind::Int), value)});
    }
};

} // namespace tidepool
