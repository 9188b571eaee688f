#pragma once

#include "core/runtime/inspection/edges.h"
#include "core/runtime/world/running_world.h"
#include "tests/core/runtime/watching/watched_game.h"

#include <fmt/format.h>

namespace tidepool {

/// Four sailors, in slots 1 to 4, with edges of every kind.
class LinkedGame : public WatchedGame {
public:
    static constexpr auto crew = R"(component Sailor { int age; }
        relationship Likes { float strength = 1; }
        [Exclusive] relationship Follows { float delay = 0.5; }
        [Exclusive, ReverseIndex, CascadeDelete, Sparse] relationship DockedAt { }
        [ReverseIndex, Sparse, Transient] relationship Sees { }
        event(Spawned) Muster(with Main) {
            var ann = Spawn(Sailor { age = 1 });
            var bob = Spawn(Sailor { age = 2 }, Follows(ann), Sees(ann));
            var cat = Spawn(Sailor { age = 3 }, Follows(bob) { delay = 2 }, ChildOf(ann));
            var dan = Spawn(Sailor { age = 4 }, DockedAt(cat));
            ann.Add(Likes(cat) { strength = 3 });
            ann.Add(Likes(bob) { strength = 2 });
            dan.Add(Likes(ann) { strength = 9 });
        }
        system Lag(mut Follows follows, Time time) { if (time.tick == 2) follows.delay += 1; }
        system Warm(Follows follows, Time time) {
            if (time.tick == 3) follows.target.Add(Likes(this) { strength = 7 });
            if (time.tick == 4) follows.target.Remove(Likes(this));
            if (time.tick == 5) this.Remove(Sees);
        })";

    static inline const EntityRef ann = firstInSlot(1);
    static inline const EntityRef bob = firstInSlot(2);
    static inline const EntityRef cat = firstInSlot(3);
    static inline const EntityRef dan = firstInSlot(4);

    explicit LinkedGame(const std::string& source = crew) : WatchedGame(source) {}

    edit::Link link(EntityRef source, const char* name, EntityRef target,
                    std::uint32_t place = edit::Link::last)
    {
        const ComponentId id = component(name);
        return {source, id, withTarget(Value::defaultOf(*(*this)->program()[id].type), target.entity), place};
    }
};

/// Such as `Likes(3:1) 3, Sees(1:1)`, with the first field of each payload.
inline QString edgesIn(const Game& game, EntityRef source)
{
    QStringList edges;
    const InspectedEntity inspected = game.inspect(source).value();
    for (const auto& [id, edge] : inspected.edges) {
        std::string text = nameOfEdge(edge.type()->name, targetOfEdge(edge.bytes()));
        if (edge.type()->fields.size() > 1)
            text += fmt::format(" {}", edge.view().field(1).as<float>());
        edges << QString::fromStdString(text);
    }
    return edges.join(", ");
}

} // namespace tidepool
