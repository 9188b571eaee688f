#include "core/runtime/natives/container_natives.h"

#include "core/ecs/values/grid.h"
#include "core/ecs/values/list.h"
#include "core/ecs/values/map.h"
#include "core/runtime/context.h"

#include <fmt/core.h>

namespace tidepool {
namespace {

void insertInList(Context& context, const Type& type, std::byte* list, std::int32_t index,
                  const std::byte* item)
{
    if (!ListWriter(type, list).insert(index, item))
        raiseContainerTooBig(context, type);
}

void removeFromListAt(Context&, const Type& type, std::byte* list, std::int32_t index)
{
    ListWriter(type, list).removeAt(index);
}

void resizeList(Context& context, const Type& type, std::byte* list, std::int32_t count)
{
    if (!ListWriter(type, list).resize(count))
        raiseContainerTooBig(context, type);
}

void reorderList(Context&, const Type& type, std::byte* list, const std::int32_t* order)
{
    ListWriter writer(type, list);
    writer.reorder({order, static_cast<std::size_t>(writer.count())});
}

bool addToSet(Context& context, const Type& type, std::byte* set, const std::byte* key)
{
    const MapWriter::Insertion insertion = MapWriter(type, set).add(key);
    if (insertion == MapWriter::Insertion::TooBig)
        raiseContainerTooBig(context, type);
    return insertion == MapWriter::Insertion::Added;
}

bool hasKey(Context&, const Type& type, const std::byte* map, const std::byte* key)
{
    return MapReader({&type, map}).find(key).has_value();
}

bool removeKey(Context&, const Type& type, std::byte* map, const std::byte* key)
{
    return MapWriter(type, map).remove(key);
}

void clearMap(Context&, const Type& type, std::byte* map)
{
    MapWriter(type, map).clear();
}

void addItem(Context& context, const Type& type, std::byte* container, const std::byte* item)
{
    if (type.kind == TypeKind::Set)
        addToSet(context, type, container, item);
    else if (!ListWriter(type, container).add(item))
        raiseContainerTooBig(context, type);
}

const std::byte* findElement(Context&, const Type& type, const std::byte* container, const std::byte* key)
{
    if (type.kind == TypeKind::Grid)
        return GridReader({&type, container}).find(gridPointOf(type, key));
    const std::optional<MapEntry> entry = MapReader({&type, container}).find(key);
    return entry ? entry->value.bytes : nullptr;
}

std::byte* claimElement(Context& context, const Type& type, std::byte* container, const std::byte* key)
{
    std::byte* element = nullptr;
    if (type.kind == TypeKind::Grid) {
        const GridPoint position = gridPointOf(type, key);
        if (!GridReader({&type, container}).contains(position))
            return nullptr;
        element = GridWriter(type, container).claim(position);
    } else {
        element = MapWriter(type, container).claim(key);
    }
    if (!element)
        raiseContainerTooBig(context, type);
    return element;
}

bool nextEntry(Context&, const Type& type, const std::byte* container, std::int64_t& cursor, std::byte* key,
               std::byte* mapped)
{
    if (type.kind == TypeKind::Grid) {
        const std::optional<GridPoint> position = GridReader({&type, container}).next(cursor);
        if (position)
            std::memcpy(key, position->data(), type.key->size);
        return position.has_value();
    }
    const std::optional<MapEntry> entry = MapReader({&type, container}).next(cursor);
    if (!entry)
        return false;
    assignValue(*type.key, key, entry->key.bytes);
    if (entry->value.type)
        assignValue(*entry->value.type, mapped, entry->value.bytes);
    return true;
}

} // namespace

void raiseContainerTooBig(Context& context, const Type& type)
{
    context.raise(fmt::format("a {} would grow past {} MiB, the most that one container can hold", type.name,
                              containerByteLimit >> 20));
}

void addContainerNatives(Natives& natives)
{
    natives.add(helper::addItem, addItem);
    natives.add(helper::findElement, findElement);
    natives.add(helper::claimElement, claimElement);
    natives.add(helper::nextEntry, nextEntry);
    natives.add(helper::reorderList, reorderList);

    natives.add("List.Add", addItem);
    natives.add("List.Insert", insertInList);
    natives.add("List.RemoveAt", removeFromListAt);
    natives.add("List.Resize", resizeList);

    natives.add("Map.Has", hasKey);
    natives.add("Map.Remove", removeKey);
    natives.add("Map.Clear", clearMap);

    natives.add("Set.Add", addToSet);
    natives.add("Set.Has", hasKey);
    natives.add("Set.Remove", removeKey);
    natives.add("Set.Clear", clearMap);
}

} // namespace tidepool
