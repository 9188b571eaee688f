#include "tests/fuzz/targets/recording_seeds.h"

#include "core/runtime/input/input_event.h"
#include "core/runtime/recording/recording_file.h"
#include "core/runtime/recording/stored_devices.h"
#include "core/runtime/recording/stored_run.h"
#include "tests/fuzz/targets/yard.h"

namespace tidepool::fuzz {
namespace {

/// The entity of the yard's scene that is that many after its root.
EntityRef yardEntity(std::uint32_t slot)
{
    return {code::WorldKind::Match, Entity::of(slot, 1)};
}

/// Sets and adds each value that the scene and the singletons have, and then changes the structure.
std::vector<LiveEdit> editsOfYard(Game& game)
{
    const EntityRef shed = yardEntity(1);
    const EntityRef cart = yardEntity(2);
    const InspectedEntity model = game.inspect(shed).value();
    std::vector<LiveEdit> edits;
    for (const auto& [component, value] : model.components) {
        edits.emplace_back(edit::AddComponent{cart, component, value});
        edits.emplace_back(edit::RemoveComponent{shed, component});
        if (!value.type()->fields.empty())
            edits.emplace_back(edit::SetField{shed, component, {0}, Value(value.view().field(0))});
    }
    for (const auto& [singleton, value] : game.singletons())
        edits.emplace_back(edit::SetSingletonField{singleton, {}, value});
    for (const auto& [relationship, edge] : model.edges) {
        const auto target = edge.view().field(0).as<Entity>();
        edits.emplace_back(edit::Link{yardEntity(4), relationship, edge, 0});
        edits.emplace_back(edit::Unlink{shed, relationship, target});
        if (edge.type()->fields.size() > 1)
            edits.emplace_back(edit::SetField{shed, relationship, {1}, Value(edge.view().field(1)), target});
    }
    edits.emplace_back(edit::Spawn{.components = {model.components.back()}, .parent = cart.entity});
    edits.emplace_back(edit::Spawn{.prefab = game.program().prefabs.find("Cart"),
                                   .components = model.edges,
                                   .scene = yardEntity(0).entity});
    edits.emplace_back(edit::SetParent{shed, cart.entity});
    edits.emplace_back(edit::Destroy{cart});
    return edits;
}

/// The full list of controls is most of a short recording, and would draw most mutations.
std::string contentsWithFewControls(RunRecording run)
{
    const auto devices = std::make_shared<Devices>();
    devices->keyboard.keys.front() = {true, true, true};
    for (MatchRecording& match : run.matches) {
        for (RecordedTick& tick : match.ticks)
            tick.devices = devices;
    }
    ByteWriter contents;
    writeRun(contents, run);
    ByteWriter all;
    writeControlNames(all);
    ByteWriter few;
    few.addCount(3);
    for (const char* name : {"keyboard.space.pressed", "mouse.delta.x", "gamepad.leftStick.x"})
        few.addText(name);
    std::string bytes = contents.bytes();
    return bytes.replace(bytes.find(all.bytes()), all.bytes().size(), few.bytes());
}

std::unique_ptr<Game> startedYard(Key held)
{
    std::unique_ptr<Game> game = makeYard();
    game->start();
    game->input({input::KeyChange{held, true}});
    game->frame(1.0F / 60, {});
    return game;
}

RunRecording finishedRun(Game& game)
{
    game.frame(1.0F / 60, {});
    game.frame(1.0F / 60, {});
    return RunRecording::of(game, {});
}

} // namespace

std::vector<std::string> recordingSeeds()
{
    std::vector<std::string> seeds;
    for (const Key key : {Key::O, Key::R})
        seeds.push_back(contentsWithFewControls(finishedRun(*startedYard(key))));

    const std::unique_ptr<Game> crowded = startedYard(Key::Space);
    for (const LiveEdit& edit : editsOfYard(*crowded)) {
        crowded->apply(edit);
        if (const std::unique_ptr<Game> game = startedYard(Key::Space); game->apply(edit))
            seeds.push_back(contentsWithFewControls(finishedRun(*game)));
    }
    const RunRecording run = finishedRun(*crowded);
    seeds.push_back(contentsWithFewControls(run));
    seeds.push_back(encodeRecording(run));
    return seeds;
}

} // namespace tidepool::fuzz
