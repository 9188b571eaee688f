#include "editor/project/play/play_history.h"

#include "core/authoring/refusal.h"
#include "core/runtime/history/playhead.h"
#include "editor/widgets/wording.h"

#include <algorithm>

namespace tidepool {
namespace {

/// Returns whether any of them found what it is about.
bool repeatAll(TouchedWorld& world, std::vector<Deed>& deeds, Sense sense)
{
    bool hasFound = false;
    for (std::size_t index = 0; index < deeds.size(); ++index)
        hasFound |= repeat(world, deeds[sense == Sense::Redo ? index : deeds.size() - 1 - index], sense);
    return hasFound;
}

bool makesOrDeletes(const std::vector<Deed>& deeds)
{
    return std::ranges::any_of(deeds, [](const Deed& deed) {
        return std::holds_alternative<deed::Make>(deed) || std::holds_alternative<deed::Delete>(deed);
    });
}

std::vector<EntityRef> livingEntitiesOf(const TouchedWorld& world, const std::vector<Deed>& deeds)
{
    std::vector<EntityRef> entities;
    const bool edgesAreIncidental = makesOrDeletes(deeds);
    for (const Deed& deed : deeds) {
        if (edgesAreIncidental && std::holds_alternative<deed::Relink>(deed))
            continue;
        if (const EntityRef entity = world.find(entityOf(deed)); !entity.entity.isNull())
            entities.push_back(entity);
    }
    return entities;
}

bool hasEditsAt(Game& game, int tick)
{
    History* history = game.playhead().history();
    return !history || history->recording().edits.contains(tick);
}

} // namespace

PlayHistory::Outcome PlayHistory::attempt(Game& game, const QString& title,
                                          const std::function<void(WorldWriter&)>& edit)
{
    arrive(game);
    TouchedWorld world(game, m_roster);
    WorldWriter writer(world, m_open ? std::move(m_open->deeds) : std::vector<Deed>());
    QString refusal;
    try {
        edit(writer);
    } catch (const authoring::Refusal& why) {
        refusal = QString::fromUtf8(why.what());
    }
    const std::size_t cascaded = writer.cascadedCount();
    m_open = Step{title, std::move(writer).finish()};
    if (!refusal.isEmpty() || game.fault()) {
        repeatAll(world, m_open->deeds, Sense::Undo);
        m_open->deeds.clear();
    }
    if (world.hasChangedMatch())
        m_open->tick = game.tickCount();

    Outcome result = outcome();
    // A fault speaks for itself.
    result.sentence = game.fault() ? QString() : refusal;
    if (cascaded > 0 && !m_open->deeds.empty())
        result.sentence = QString("Deleted %1 too, by [CascadeDelete].")
                              .arg(counted(cascaded, "other entity", "other entities"));
    if (makesOrDeletes(m_open->deeds))
        result.selection = livingEntitiesOf(world, m_open->deeds);
    return result;
}

PlayHistory::Outcome PlayHistory::commit(Game& game)
{
    closeStep();
    followMatch(game);
    return outcome();
}

PlayHistory::Outcome PlayHistory::repeat(Game& game, Sense sense)
{
    commit(game);
    const bool isUndo = sense == Sense::Undo;
    if (isUndo ? m_done.size() == m_settledCount : m_undone.empty())
        return outcome();
    arrive(game);
    std::vector<Step>& from = isUndo ? m_done : m_undone;
    Step& step = (isUndo ? m_undone : m_done).emplace_back(std::move(from.back()));
    from.pop_back();

    if (std::exchange(step.isCut, false)) {
        Outcome result = outcome();
        result.sentence =
            step.title + " left the match when you took over. Now Stop will not offer it either.";
        return result;
    }
    QString sentence;
    // Here and now, the edit would still be to come, and would land all the same.
    if (step.tick && hasEditsAt(game, *step.tick) && game.tickCount() < *step.tick) {
        game.seek(*step.tick);
        sentence = QString("Went to tick %1, where that change was made.").arg(*step.tick);
    }
    TouchedWorld world(game, m_roster);
    if (!repeatAll(world, step.deeds, sense))
        sentence = step.title + " changes nothing now: what it was about is gone.";
    if (world.hasChangedMatch())
        step.tick = game.tickCount();
    Outcome result = outcome();
    result.sentence = sentence;
    if (entityOf(step.deeds.front()))
        result.selection = livingEntitiesOf(world, step.deeds);
    return result;
}

PlayHistory::Outcome PlayHistory::review(Game& game)
{
    followMatch(game);
    forgetCutSteps(game);
    return outcome();
}

PlayHistory::Outcome PlayHistory::startOver()
{
    closeStep();
    m_settledCount = m_done.size();
    m_undone.clear();
    for (std::uint32_t index = 0; index < m_roster.touched.size(); ++index)
        m_roster.forgetHandlesOf(TouchedId{index});
    m_match.reset();
    return outcome();
}

DeedLog PlayHistory::log() &&
{
    closeStep();
    DeedLog log{m_programs, std::move(m_roster.touched)};
    std::vector<Deed> dropped;
    for (Step& step : m_done)
        std::ranges::move(step.deeds, std::back_inserter(step.isCut ? dropped : log.deeds));
    log.standingCount = log.deeds.size();
    std::ranges::move(dropped, std::back_inserter(log.deeds));
    return log;
}

/// Edits land between ticks, so that is where what they replace must be read too.
void PlayHistory::arrive(Game& game)
{
    const HistoryStatus status = game.playhead().status();
    if (status.goal)
        game.seek(*status.goal);
    else if (status.systemsDone)
        game.tick();
    followMatch(game);
    forgetCutSteps(game);
    if (m_programs.empty() || m_programs.back() != game.sharedProgram())
        m_programs.push_back(game.sharedProgram());
}

void PlayHistory::followMatch(Game& game)
{
    const std::uint64_t serial = game.playhead().status().serial;
    if (m_match && m_match != serial)
        startOver();
    m_match = serial;
}

/// Taking over from an earlier tick forgets the edits after it.
void PlayHistory::forgetCutSteps(Game& game)
{
    for (Step& step : std::span(m_done).subspan(m_settledCount)) {
        if (!step.tick || hasEditsAt(game, *step.tick))
            continue;
        step.tick.reset();
        step.isCut = true;
        for (const Deed& deed : step.deeds) {
            if (const auto* make = std::get_if<deed::Make>(&deed)) {
                for (const deed::Make::Member& member : make->members)
                    m_roster.forgetHandlesOf(member.entity);
            }
        }
    }
}

void PlayHistory::closeStep()
{
    if (std::optional<Step> step = std::exchange(m_open, std::nullopt); step && !step->deeds.empty()) {
        m_done.push_back(std::move(*step));
        m_undone.clear();
    }
}

PlayHistory::Outcome PlayHistory::outcome() const
{
    Outcome result{m_done.size() > m_settledCount ? m_done.back().title : QString(),
                   m_undone.empty() ? QString() : m_undone.back().title,
                   static_cast<std::size_t>(std::ranges::count(m_done, false, &Step::isCut))};
    for (const Touched& touched : m_roster.touched) {
        if (touched.handles.size() < 2)
            continue;
        std::vector<EntityRef>& handles = result.revived.emplace_back();
        for (const Entity handle : touched.handles)
            handles.push_back({touched.world, handle});
    }
    return result;
}

} // namespace tidepool
