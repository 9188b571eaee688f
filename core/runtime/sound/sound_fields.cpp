#include "core/runtime/sound/sound_fields.h"

#include "core/ecs/query.h"
#include "core/ecs/values/traversal.h"

#include <cassert>
#include <unordered_map>

namespace tidepool {

SoundFields::Spot SoundFields::Spot::inner(std::size_t index, bool isLocalField) const
{
    return {mixSeeds({place, index}), isLocal || isLocalField, depth + 1};
}

SoundFields::SoundFields(const Program& program)
{
    findHolders(program);
    assert(!m_sound || m_sound->size == sizeof(prelude::Sound));
}

void SoundFields::findHolders(const Program& program)
{
    std::unordered_map<const Type*, std::vector<const Type*>> outerTypes;
    std::vector<const Type*> pending;
    const auto reach = [&](const Type* type, const Type* outer) {
        const auto [known, isNew] = outerTypes.try_emplace(type);
        if (outer)
            known->second.push_back(outer);
        if (isNew)
            pending.push_back(type);
    };
    for (const Program::Component& component : program.components)
        reach(component.type, nullptr);
    for (const Program::Singleton& singleton : program.singletons)
        reach(singleton.type, nullptr);
    while (!pending.empty()) {
        const Type* type = pending.back();
        pending.pop_back();
        if (type->name == "Sound" && isBuiltIn(program, *type))
            m_sound = type;
        if (type->element)
            reach(type->element, type);
        for (const Field& field : type->fields)
            reach(field.type, type);
    }

    if (m_sound)
        pending.push_back(m_sound);
    while (!pending.empty()) {
        const Type* type = pending.back();
        pending.pop_back();
        if (m_holders.insert(type).second)
            pending.insert(pending.end(), outerTypes[type].begin(), outerTypes[type].end());
    }
}

void SoundFields::visit(const RunningWorld& world, const Visitor& visitor) const
{
    const Program& program = world.program();
    // Places go by names, so that a sound plays on through a reload.
    const Spot root{static_cast<std::uint64_t>(world.kind()), world.kind() == code::WorldKind::Local};
    for (std::uint32_t id = 0; id < program.singletons.size(); ++id) {
        if (program.singletons[id].world == world.kind())
            visit(world.singleton(SingletonId{id}),
                  root.inner(0).inner(seedOfName(program.singletons[id].type->name)), visitor);
    }
    for (std::uint32_t id = 0; id < program.components.size(); ++id) {
        if (!m_holders.contains(program.components[id].type))
            continue;
        Query query(world.storage(), {.with = {ComponentId{id}}});
        query.refresh();
        Value value = Value::zero(*program.components[id].type);
        const std::uint64_t name = seedOfName(value.type()->name);
        for (const Entity entity : query.entities()) {
            world.storage().read(entity, ComponentId{id}, value.bytes());
            visit(value.view(), root.inner(entity.bits).inner(name), visitor);
        }
    }
}

void SoundFields::visit(ValueView value, Spot spot, const Visitor& visitor) const
{
    // A game can nest containers deeper than the stack would bear.
    constexpr int deepest = 64;
    const Type& type = *value.type;
    if (!m_holders.contains(&type) || spot.depth > deepest)
        return;
    if (&type == m_sound) {
        if (spot.isLocal)
            visitor(spot.place, value.as<prelude::Sound>());
    } else if (type.kind == TypeKind::Array) {
        for (std::size_t index = 0; index < type.length; ++index)
            visit({type.element, value.bytes + index * type.element->size}, spot.inner(index), visitor);
    } else if (!type.isOnHeap()) {
        for (const Field& field : type.fields)
            visit({field.type, value.bytes + field.offset},
                  spot.inner(seedOfName(field.name), field.attributes.local), visitor);
    } else if (const HeapObject* container = objectAt(value.bytes)) {
        std::size_t index = 0;
        forEachItem(*container, [&](const Type& item, const std::byte* bytes) {
            visit({&item, bytes}, spot.inner(index++), visitor);
        });
    }
}

} // namespace tidepool
