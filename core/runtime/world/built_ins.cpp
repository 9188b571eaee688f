#include "core/runtime/world/built_ins.h"

#include <cassert>

namespace tidepool {
namespace {

template <class Id>
Id required(std::optional<Id> id)
{
    assert(id && "The prelude lacks a declaration that the runtime needs.");
    return id.value_or(Id{});
}

} // namespace

BuiltIns::BuiltIns(const Program& program)
    : time(required(program.findSingleton("Time"))),
      frame(required(program.findSingleton("Frame"))),
      session(required(program.findSingleton("Session"))),
      owner(required(program.findComponent("Owner"))),
      spawned(required(program.findEvent("Spawned"))),
      destroyed(required(program.findEvent("Destroyed"))),
      forgotten(required(program.findEvent("Forgotten"))),
      playerJoined(required(program.findEvent("PlayerJoined"))),
      connected(required(program.findEvent("Connected"))),
      disconnected(required(program.findEvent("Disconnected")))
{
    assert(program[time].type->size == sizeof(prelude::Time));
    assert(program[frame].type->size == sizeof(prelude::Frame));
    assert(program[session].type->size == sizeof(prelude::Session));
    assert(program[disconnected].type->size == sizeof(prelude::Disconnected));
}

bool isBuiltIn(const Program& program, const Type& type)
{
    return program.sources->isInPrelude(type.declaredAt);
}

} // namespace tidepool
