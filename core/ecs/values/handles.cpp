#include "core/ecs/values/handles.h"

#include "core/ecs/values/handle_replacing.h"
#include "core/ecs/values/objects/grid_object.h"
#include "core/ecs/values/objects/map_object.h"
#include "core/ecs/values/objects/objects.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace tidepool {
namespace {

Entity handleAt(const std::byte* bytes)
{
    return ValueView{nullptr, bytes}.as<Entity>();
}

/// A quick look, which spares most values of numbers or text a walk.
bool mayHoldHandles(const Type* type)
{
    return type && std::ranges::any_of(type->leaves, [](const Leaf& leaf) {
               return leaf.type->isEntity() || leaf.type->element != nullptr || leaf.type->key != nullptr;
           });
}

bool itemsMayHoldHandles(const HeapObject& container)
{
    return mayHoldHandles(container.type->element) || mayHoldHandles(container.type->key);
}

/// Makes a patched copy of each container that needs one, innermost first.
template <class IsWanted>
class HandlePatcher {
public:
    HandlePatcher(IsWanted isWanted, const HandleResolver& resolve) : m_isWanted(isWanted), m_resolve(resolve)
    {}
    HandlePatcher(const HandlePatcher&) = delete;
    HandlePatcher& operator=(const HandlePatcher&) = delete;

    ~HandlePatcher()
    {
        for (const auto& [original, copy] : m_copies)
            releaseObject(copy);
    }

    void patch(const Type& type, std::byte* value)
    {
        if (!type.isPlain) {
            for (const HeapObject* container : containersIn({&type, value})) {
                if (itemsMayHoldHandles(*container) && needsPatch(*container))
                    addPatchedCopy(*container);
            }
        }
        patchInPlace(type, value);
    }

private:
    bool needsPatch(const Type& atom, const std::byte* bytes) const
    {
        return atom.isEntity() ? m_isWanted(handleAt(bytes))
                               : atom.isOnHeap() && m_copies.contains(objectAt(bytes));
    }

    bool needsPatch(const HeapObject& container) const
    {
        bool needs = false;
        forEachItem(container, [&](const Type& type, const std::byte* item) {
            forEachAtom(type, item, LocalFields::Include, [&](const Type& atom, const std::byte* bytes) {
                needs = needs || needsPatch(atom, bytes);
            });
        });
        return needs;
    }

    void addPatchedCopy(const HeapObject& container)
    {
        // Owned from the start, since the resolver may throw.
        HeapObject* copy = m_copies[&container] = copyContainer(container);
        const TypeKind kind = copy->type->kind;
        if (kind == TypeKind::Grid)
            static_cast<GridObject*>(copy)->unshareChunks();
        forEachItem(*copy, [&](const Type& type, std::byte* item) { patchInPlace(type, item); });
        if (kind == TypeKind::Map || kind == TypeKind::Set)
            static_cast<MapObject*>(copy)->rebuild();
    }

    void patchInPlace(const Type& type, std::byte* value)
    {
        forEachAtom(type, value, LocalFields::Include, [&](const Type& atom, std::byte* bytes) {
            if (!needsPatch(atom, bytes))
                return;
            if (atom.isEntity()) {
                const Entity real = m_resolve(handleAt(bytes));
                std::memcpy(bytes, &real, sizeof real);
            } else {
                HeapObject* copy = m_copies.at(objectAt(bytes));
                retainObject(copy);
                releaseObject(std::exchange(objectAt(bytes), copy));
            }
        });
    }

    IsWanted m_isWanted;
    const HandleResolver& m_resolve;
    std::unordered_map<const HeapObject*, HeapObject*> m_copies;
};

} // namespace

bool canHoldEntities(const Type& type)
{
    // A struct may hold a list of itself, so each type is looked at once.
    std::vector<const Type*> types{&type};
    for (std::size_t next = 0; next < types.size(); ++next) {
        for (const Leaf& leaf : types[next]->leaves) {
            if (leaf.type->isEntity())
                return true;
            for (const Type* inner : {leaf.type->element, leaf.type->key}) {
                if (inner && std::ranges::find(types, inner) == types.end())
                    types.push_back(inner);
            }
        }
    }
    return false;
}

void visitEntities(ValueView value, const std::function<void(Entity)>& visit)
{
    const auto visitInPlace = [&](const Type& type, const std::byte* item) {
        forEachAtom(type, item, LocalFields::Include, [&](const Type& atom, const std::byte* bytes) {
            if (atom.isEntity())
                visit(handleAt(bytes));
        });
    };
    visitInPlace(*value.type, value.bytes);
    for (const HeapObject* container : containersIn(value)) {
        if (itemsMayHoldHandles(*container))
            forEachItem(*container, visitInPlace);
    }
}

void patchTemporaries(const Type& type, std::byte* value, const HandleResolver& resolve)
{
    if (!mayHoldHandles(&type))
        return;
    HandlePatcher([](Entity handle) { return handle.isTemporary(); }, resolve).patch(type, value);
}

void patchTemporaries(const Type& type, std::byte* values, std::size_t count, const HandleResolver& resolve)
{
    const bool areHandles = type.isEntity();
    const std::size_t size = type.size;
    for (std::byte* value = values; value != values + count * size; value += size) {
        if (!areHandles || handleAt(value).isTemporary())
            patchTemporaries(type, value, resolve);
    }
}

void replaceHandles(Value& value, const std::map<Entity, Entity>& replacements)
{
    HandlePatcher([&](Entity handle) { return replacements.contains(handle); },
                  [&](Entity handle) { return replacements.at(handle); })
        .patch(*value.type(), value.bytes());
}

} // namespace tidepool
