#include "core/runtime/inspection/tick_step.h"

#include "core/base/overloaded.h"
#include "core/runtime/game.h"
#include "core/runtime/history/playhead.h"
#include "core/runtime/inspection/edges.h"
#include "core/runtime/watching/brief_text.h"

#include <algorithm>
#include <stdexcept>

namespace tidepool {
namespace {

/// Counts the handlers and tasks that run while it lasts.
class ReactionCounter final : private AuthorObserver {
public:
    ReactionCounter(CodeHost& host, std::vector<TickStep::Reaction>& reactions)
        : m_host(host), m_reactions(reactions)
    {
        host.setObserver(this);
    }
    ReactionCounter(const ReactionCounter&) = delete;
    ReactionCounter& operator=(const ReactionCounter&) = delete;
    ~ReactionCounter() override { m_host.setObserver(nullptr); }

private:
    void enter(const Author& author) override
    {
        using Kind = code::Routine::Kind;
        if (author.kind == Author::Kind::Task)
            count(author.task->name, true, author.task->declaredAt);
        else if (author.kind == Author::Kind::Code &&
                 (author.routine->kind == Kind::EventHandler || author.routine->kind == Kind::CommandHandler))
            count(author.routine->displayName, false, author.routine->declaredAt);
    }

    void count(const std::string& name, bool isTask, SourceRange declaredAt)
    {
        auto known = std::ranges::find_if(m_reactions, [&](const TickStep::Reaction& reaction) {
            return reaction.isTask == isTask && reaction.name == name;
        });
        if (known == m_reactions.end())
            known = m_reactions.insert(known, {name, isTask, declaredAt});
        ++known->runs;
    }

    CodeHost& m_host;
    std::vector<TickStep::Reaction>& m_reactions;
};

TickStep::Queued describeSpawn(const Program& program, const change::Spawn& spawn, SpawnOrigin origin)
{
    const Program::SpawnSite* site = siteOf(program, origin);
    const std::optional<PrefabId> prefab = prefabOf(program, origin);
    std::string detail = prefab ? program.prefabs[*prefab].name : "";
    for (const Bundle::Part& part : spawn.bundle->parts)
        detail += (detail.empty() ? "" : ", ") +
                  briefText(Value(ValueView{part.type, spawn.packedValues + part.offset}));
    return {spawn.entity, site && site->kind == Program::SpawnSite::Kind::Scene ? "Load" : "Spawn", detail,
            site ? site->range : SourceRange()};
}

TickStep::Queued describeQueued(const Program& program, const Change& queued)
{
    using Queued = TickStep::Queued;
    return std::visit(
        Overloaded{
            [&](const change::Spawn& spawn) {
                return describeSpawn(program, spawn, SpawnOrigin{queued.stamp.origin});
            },
            [&](const change::Add& add) { return Queued{add.entity, "Add", briefText(Value(add.value))}; },
            [&](const change::Remove& remove) {
                return Queued{remove.entity, "Remove", program[remove.component].type->name};
            },
            [&](const change::Unlink& edge) {
                return Queued{edge.source, "Remove",
                              nameOfEdge(program[edge.relationship].type->name, edge.target)};
            },
            [&](const change::Destroy& destroy) { return Queued{destroy.entity, "Destroy"}; },
            [&](const change::Unload& unload) { return Queued{unload.scene, "Unload"}; },
            [&](const change::Snap& snap) { return Queued{snap.entity, "Snap"}; },
            [&](const change::SnapField& snap) {
                const Type& type = *program[snap.component].type;
                return Queued{snap.entity, "Snap", type.name + '.' + type.fields[snap.field].name};
            },
            [&](const change::SnapSingleton& snap) {
                return Queued{{}, "Snap", program[snap.singleton].type->name};
            },
            [&](const change::SetParent& link) {
                return Queued{link.child, "SetParent",
                              briefText(Value::of(builtin::type(TypeKind::Entity), link.parent))};
            },
            [&](const change::Send& send) {
                return Queued{send.target, "Send",
                              send.value.bytes ? briefText(Value(send.value))
                                               : program[send.event].type->name};
            },
            [](const change::Batch&) -> Queued { throw std::logic_error("A batch was not spelled out."); }},
        queued.action);
}

std::optional<TickStep> observeStep(Game& game, Match& match, StepPlace place)
{
    TickStep step{place};
    const WorldValues before(match.world());
    {
        const ReactionCounter counter(match.host(), step.reactions);
        game.stepSystem();
    }
    if (game.fault())
        return std::nullopt;
    step.differences = before.differencesTo(WorldValues(match.world()));
    if (match.systemsDone()) {
        for (const Change& queued : match.systems().queuedBy(static_cast<SystemId>(place.step)))
            step.queued.add([&] { return describeQueued(game.program(), queued); });
    }
    return step;
}

StepPlace nextStepOf(const Match& match)
{
    return {match.tickCount(), match.systemsDone().value_or(0)};
}

} // namespace

std::optional<TickStep> runThroughStep(Game& game, StepPlace place)
{
    Playhead& playhead = game.playhead();
    const bool isPast = !playhead.match() || nextStepOf(*playhead.match()) > place;
    if (isPast || playhead.isSeeking())
        game.seek(place.tick);
    Match* match = playhead.match();
    if (!match || place.step > game.program().systems.size())
        return std::nullopt;

    const auto canGoOn = [&] { return !game.fault() && !match->isOver(); };
    match->host().setMuted(isPast);
    while (canGoOn() && nextStepOf(*match) < place)
        game.stepSystem();
    std::optional<TickStep> step =
        canGoOn() && nextStepOf(*match) == place ? observeStep(game, *match, place) : std::nullopt;
    match->host().setMuted(false);
    return step;
}

} // namespace tidepool
