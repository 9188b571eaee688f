#include "core/runtime/history/match_recording.h"

#include "core/ecs/values/carrying.h"
#include "core/runtime/game_error.h"

#include <fmt/format.h>

#include <algorithm>

namespace tidepool {

MatchStart MatchStart::of(const Program& program, int seed, const SceneLoad& load,
                          std::optional<SceneId> fallbackScene)
{
    const std::optional<PrefabId> prefab = prefabOf(program, load.origin);
    MatchStart start{.seed = seed,
                     .scene =
                         nameOfScene(program, prefab ? SceneId(*prefab) : SceneId(load.components.front())),
                     .fallbackScene = fallbackScene ? nameOfScene(program, *fallbackScene) : ""};
    start.site = nameOfSite(program, load.origin);
    for (const Value& value : load.values)
        start.components.push_back({FieldAddress::of(program, {}, *value.type(), {}), value});
    return start;
}

SceneLoad MatchStart::loadIn(const Program& program) const
{
    const std::optional<SceneId> found = findScene(program, scene);
    if (!found || program.startsLocally(*found))
        throw GameError(
            fmt::format("the recording starts in the scene '{}', which the game does not have", scene));
    SceneLoad load = SceneLoad::withDefaults(program, *found);
    // The engine gives a scene its defaults, so it gets those of the new code.
    if (site.empty())
        return load;

    if (const std::optional<SpawnOrigin> origin = findSite(program, site))
        load.origin = *origin;
    else if (std::holds_alternative<PrefabId>(*found))
        return load;
    for (const RecordedEdit::Part& part : components) {
        const std::optional<ComponentId> component = part.address.owner.componentIn(program);
        if (!component)
            continue;
        const auto index = static_cast<std::size_t>(std::ranges::find(load.components, *component) -
                                                    load.components.begin());
        if (index == load.components.size()) {
            load.components.push_back(*component);
            load.values.push_back(Value::defaultOf(*program[*component].type));
        }
        carryInto(load.values[index].bytes(), part.value.view(), *program[*component].type);
    }
    return load;
}

TickInput RecordedTick::inputFor(const Program& program) const
{
    TickInput given;
    if (input.type() && program.input)
        given.input = carriedOver(input.view(), *program.input->type);
    if (devices)
        given.devices = *devices;
    for (const Command& command : commands) {
        const std::optional<EventId> event = program.findEvent(command.value.type()->name);
        Value value = event && program[*event].isCommand
                          ? carriedOver(command.value.view(), *program[*event].type)
                          : Value();
        if (value.type())
            given.commands.push_back({*event, command.hasTarget, command.target, std::move(value)});
    }
    return given;
}

void MatchRecording::append(const TickInput& input)
{
    std::shared_ptr<const Devices> devices = input.devices && !ticks.empty() ? ticks.back().devices : nullptr;
    const auto bytesOf = [](const Devices& each) { return std::as_bytes(std::span(&each, 1)); };
    if (input.devices && !(devices && std::ranges::equal(bytesOf(*devices), bytesOf(*input.devices))))
        devices = std::make_shared<const Devices>(*input.devices);
    ticks.push_back({input.input, std::move(devices), input.commands});
}

void MatchRecording::keepAlive(std::shared_ptr<const void> typeOwner)
{
    if (typeOwners.empty() || typeOwners.back() != typeOwner)
        typeOwners.push_back(std::move(typeOwner));
}

void MatchRecording::cutTo(int tickCount)
{
    ticks.resize(std::min(tickCount, length()));
    edits.erase(edits.upper_bound(tickCount), edits.end());
}

void MatchRecording::replayEdits(Match& match) const
{
    const auto due = edits.find(match.tickCount());
    while (due != edits.end() && match.editCount() < due->second.size() && !match.host().fault()) {
        if (const std::optional<LiveEdit> edit = due->second[match.editCount()++].in(match.world().program()))
            match.apply(*edit);
    }
}

void MatchRecording::replayTick(Match& match) const
{
    match.beginTick(ticks[match.tickCount()].inputFor(match.world().program()));
    match.finishTick();
    replayEdits(match);
}

} // namespace tidepool
