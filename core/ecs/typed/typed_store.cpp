#include "core/ecs/typed/typed_store.h"

#include "core/ecs/typed/errors.h"

#include <algorithm>
#include <limits>

namespace tidepool::ecs::detail {
namespace {

/// Keeps the first. That an entity has gone before its change came up is no error.
void noteRefusal(std::optional<Error>& refusal, Linking outcome, const ChangeLog::Entry& entry)
{
    if (!refusal && (outcome == Linking::WouldFormCycle || outcome == Linking::TooManyTargets))
        refusal = refusedAdd(outcome, entry.entity, *entry.value.type, entry.target);
}

} // namespace

// Changes wait only if someone had the world as mutable, so a const one is never written to but for the
// count.
TypedStore::Hold::Hold(const TypedStore& store) : m_store(const_cast<TypedStore*>(&store))
{
    ++m_store->m_holds;
}

void TypedStore::Hold::finish()
{
    if (const std::optional<Error> refusal = release())
        throw Error(*refusal);
}

std::optional<Error> TypedStore::Hold::release()
{
    if (!m_store)
        return std::nullopt;
    const bool isDue = m_store->m_waiting && m_store->m_holds == 1;
    std::optional<Error> refusal = isDue ? m_store->makeWaitingChanges() : std::nullopt;
    --std::exchange(m_store, nullptr)->m_holds;
    return refusal;
}

std::unique_ptr<Store> Store::make(std::size_t capacity)
{
    return std::make_unique<TypedStore>(capacity);
}

TypedStore::TypedStore(std::size_t capacity) : m_capacity(static_cast<std::uint32_t>(capacity))
{
    if (capacity > std::numeric_limits<std::uint32_t>::max())
        throw std::length_error("a world cannot hold so many entities");
    native().core().makeRoom(m_capacity);
}

void TypedStore::clear()
{
    // Destructors may create more.
    while (native().core().entities().slotCount() > 0)
        std::exchange(m_contents, std::make_unique<Contents>()).reset();
}

Entity TypedStore::create(std::span<const Given> components)
{
    const Entity entity = native().core().reserve();
    if (isHeld()) {
        const std::span<const Given> kept = waiting().create(entity, components);
        m_contents->view.noteCreate(entity);
        for (const Given& component : kept)
            m_contents->view.noteAdd(entity, {}, component);
        return entity;
    }
    Hold hold(*this);
    native().spawn(entity, components);
    hold.finish();
    return entity;
}

bool TypedStore::destroy(Entity entity)
{
    if (!isAlive(entity))
        return false;
    if (isHeld()) {
        waiting().destroy(entity);
        m_contents->view.noteDestroy(entity);
        return true;
    }
    Hold hold(*this);
    native().destroy(entity);
    hold.finish();
    return true;
}

void* TypedStore::add(Entity entity, Entity target, Given value)
{
    if (const Linking outcome = tryAdd(entity, target, value); outcome != Linking::Done)
        throw refusedAdd(outcome, entity, *value.type, target);
    // A destructor that adds to its own entity cannot look the value up.
    if (native().isChanging(entity))
        return m_waiting->entries().back().value.object;
    return get(entity, *value.type, target);
}

bool TypedStore::remove(Entity entity, const ComponentType& type, Entity target)
{
    const bool isPresent = view().find(entity, type, target) != nullptr;
    if (isPresent || native().isChanging(entity))
        removePresent(entity, type, target);
    return isPresent;
}

bool TypedStore::removeAll(Entity entity, const ComponentType& type)
{
    const bool isPresent = view().has(entity, type);
    if (isPresent || native().isChanging(entity))
        removePresent(entity, type, std::nullopt);
    return isPresent;
}

void* TypedStore::tryGet(Entity entity, const ComponentType& type, Entity target) const
{
    return view().find(entity, type, target);
}

void* TypedStore::get(Entity entity, const ComponentType& type, Entity target) const
{
    if (void* object = view().find(entity, type, target))
        return object;
    throw failedGet(isAlive(entity), entity, type, target);
}

void TypedStore::apply(const ChangeLog& changes)
{
    // By the slot of a temporary handle.
    std::vector<Entity> created;
    const auto resolve = [&](Entity entity) {
        return changes.gave(entity) && entity.slot() < created.size() ? created[entity.slot()] : entity;
    };
    std::optional<Error> refusal;
    for (ChangeLog::Entry entry : changes.entries()) {
        const std::uint32_t slot = entry.entity.slot();
        entry.entity = resolve(entry.entity);
        entry.target = resolve(entry.target);
        switch (entry.kind) {
        case ChangeLog::Kind::Create:
            created.resize(slot + 1);
            created[slot] = create(entry.components);
            break;
        case ChangeLog::Kind::Destroy: destroy(entry.entity); break;
        case ChangeLog::Kind::Add:
            noteRefusal(refusal, tryAdd(entry.entity, entry.target, entry.value), entry);
            break;
        case ChangeLog::Kind::Remove: remove(entry.entity, *entry.value.type, entry.target); break;
        case ChangeLog::Kind::RemoveAll: removeAll(entry.entity, *entry.value.type); break;
        }
    }
    if (refusal)
        throw Error(*refusal);
}

Entity TypedStore::firstTarget(Entity source, const ComponentType& type) const
{
    return view().firstTarget(source, type);
}

std::vector<Entity> TypedStore::targets(Entity source, const ComponentType& type) const
{
    return view().targetsOf(source, type);
}

std::vector<Entity> TypedStore::sources(Entity target, const ComponentType& type) const
{
    return view().sourcesOf(target, type);
}

std::vector<Reached> TypedStore::traverse(Entity root, const ComponentType& type) const
{
    return view().traverse(root, type);
}

/// It looks each step up anew, since the visitor may change the world.
void TypedStore::walkUp(Entity entity, const ComponentType& type, const std::function<bool(Reached)>& visit,
                        int maxDepth) const
{
    for (Reached step{firstTarget(entity, type), 1}; isAlive(step.entity);
         step = {firstTarget(step.entity, type), step.depth + 1}) {
        if (step.depth > maxDepth)
            throw walkTooDeep(entity, type, maxDepth);
        if (!visit(step))
            return;
    }
}

std::size_t TypedStore::compact()
{
    if (isHeld())
        throw insideLoop("compact");
    Hold hold(*this);
    const std::size_t count = native().compact();
    hold.finish();
    return count;
}

Linking TypedStore::tryAdd(Entity entity, Entity target, Given value)
{
    if (!isAlive(entity))
        return Linking::SourceIsGone;
    if (value.type->relationship && !isAlive(target))
        return Linking::TargetIsGone;
    void* const present = view().find(entity, *value.type, target);
    if (!present && isHeld())
        return addLater(entity, target, value);

    Hold hold(*this);
    Linking outcome = Linking::Done;
    if (present)
        native().replace(entity, present, value);
    else
        outcome = native().add(entity, target, value);
    hold.finish();
    return outcome;
}

Linking TypedStore::addLater(Entity entity, Entity target, Given value)
{
    native().use(*value.type);
    if (value.type->isChildOf && view().wouldFormCycle(entity, *value.type, target))
        return Linking::WouldFormCycle;
    m_contents->view.noteAdd(entity, target, {value.type, waiting().add(entity, target, value)});
    return Linking::Done;
}

void TypedStore::removePresent(Entity entity, const ComponentType& type, std::optional<Entity> target)
{
    if (!isAlive(entity))
        return;
    if (isHeld()) {
        waiting().remove(entity, type, target);
        m_contents->view.noteRemove(entity, type, target);
        return;
    }
    Hold hold(*this);
    native().remove(entity, type, target);
    hold.finish();
}

ChangeLog& TypedStore::waiting()
{
    m_revision = Revision{static_cast<std::uint64_t>(m_revision) + 1};
    if (!m_waiting)
        m_waiting = std::make_unique<ChangeLog>();
    return *m_waiting;
}

std::optional<Error> TypedStore::makeWaitingChanges()
{
    std::optional<Error> refusal;
    // The destructors that one batch runs may ask for the next.
    while (const std::unique_ptr<ChangeLog> batch = std::move(m_waiting)) {
        m_contents->view.clear();
        // New entities come first, so that no destructor takes one for dead.
        for (const ChangeLog::Entry& entry : batch->entries()) {
            if (entry.kind == ChangeLog::Kind::Create)
                native().spawn(entry.entity, entry.components);
        }
        for (const ChangeLog::Entry& entry : batch->entries())
            noteRefusal(refusal, makeChange(entry), entry);
    }
    return refusal;
}

Linking TypedStore::makeChange(const ChangeLog::Entry& entry)
{
    switch (entry.kind) {
    case ChangeLog::Kind::Create: break;
    case ChangeLog::Kind::Destroy: native().destroy(entry.entity); break;
    case ChangeLog::Kind::Add: return native().add(entry.entity, entry.target, entry.value);
    case ChangeLog::Kind::Remove: native().remove(entry.entity, *entry.value.type, entry.target); break;
    case ChangeLog::Kind::RemoveAll: native().remove(entry.entity, *entry.value.type, std::nullopt); break;
    }
    return Linking::Done;
}

} // namespace tidepool::ecs::detail
