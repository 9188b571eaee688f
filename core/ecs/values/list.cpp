#include "core/ecs/values/list.h"

#include "core/ecs/values/objects/list_object.h"
#include "core/ecs/values/objects/objects.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace tidepool {
namespace {

constexpr std::int64_t smallestListCapacity = 4;

ListObject* asList(HeapObject* object)
{
    return static_cast<ListObject*>(object);
}

/// Swaps the list for an unshared one that has its first `kept` elements.
void moveToNewBlock(HeapObject*& object, std::int32_t kept, std::int32_t capacity)
{
    ListObject* old = asList(std::exchange(object, asList(object)->copyBits(kept, capacity)));
    if (!isShared(*old) && kept == old->count)
        old->count = 0;
    else if (canHoldObjects(*old))
        forEachItem(*object, retainValue);
    releaseObject(old);
}

} // namespace

ListReader::ListReader(ValueView list) : m_element(list.type->element)
{
    if (list.type->kind == TypeKind::Array) {
        m_elements = list.bytes;
        m_count = static_cast<int>(list.type->length);
    } else if (const ListObject* object = asList(objectAt(list.bytes))) {
        m_elements = object->element(0);
        m_count = object->count;
    }
}

ListWriter::ListWriter(const Type& type, std::byte* list) : m_type(type), m_object(objectAt(list)) {}

std::byte* ListWriter::element(int index)
{
    assert(index >= 0 && index < count());
    makeUnique(m_object);
    return at(index);
}

bool ListWriter::insert(int index, const std::byte* item)
{
    const Type& element = *m_type.element;
    const int oldCount = count();
    const bool fitsInPlace = m_object && !isShared(*m_object) && oldCount < asList(m_object)->capacity;
    if (fitsInPlace && index >= oldCount && element.isPlain) {
        std::memcpy(at(m_object->count++), item, element.size);
        return true;
    }

    // Copied first: the item may move with the elements, or hold this very list.
    Value copy(ValueView{&element, item});
    if (!reserve(std::int64_t{oldCount} + 1))
        return false;
    index = std::clamp(index, 0, oldCount);
    std::memmove(at(index + 1), at(index), bytesOf(oldCount - index));
    std::memcpy(at(index), copy.bytes(), element.size);
    retainValue(element, at(index));
    ++m_object->count;
    return true;
}

void ListWriter::removeAt(int index)
{
    if (index < 0 || index >= count())
        return;
    releaseValue(*m_type.element, element(index));
    --m_object->count;
    std::memmove(at(index), at(index + 1), bytesOf(count() - index));
}

bool ListWriter::resize(int newCount)
{
    const int oldCount = count();
    if (newCount <= oldCount) {
        truncate(std::max(newCount, 0));
        return true;
    }
    if (!reserve(newCount))
        return false;
    std::memset(at(oldCount), 0, bytesOf(newCount - oldCount));
    m_object->count = newCount;
    return true;
}

void ListWriter::reorder(std::span<const std::int32_t> order)
{
    assert(std::ssize(order) == count());
    if (order.empty())
        return;
    makeUnique(m_object);
    const std::vector<std::byte> before(at(0), at(count()));
    for (int index = 0; index < count(); ++index)
        std::memcpy(at(index), before.data() + bytesOf(order[index]), bytesOf(1));
}

/// Leaves the list unshared, with room for `wanted` elements.
bool ListWriter::reserve(std::int64_t wanted)
{
    const auto limit = static_cast<std::int64_t>(containerByteLimit / m_type.element->size);
    if (wanted > limit)
        return false;
    const auto capacity = static_cast<std::int32_t>(
        std::min(limit, std::max({wanted, std::int64_t{count()} * 2, smallestListCapacity})));
    if (!m_object)
        m_object = ListObject::allocate(m_type, capacity);
    else if (isShared(*m_object) || wanted > asList(m_object)->capacity)
        moveToNewBlock(m_object, count(), capacity);
    return true;
}

void ListWriter::truncate(int newCount)
{
    if (newCount == count())
        return;
    if (isShared(*m_object)) {
        moveToNewBlock(m_object, newCount, newCount);
        return;
    }
    if (!m_type.element->isPlain) {
        for (int index = newCount; index < count(); ++index)
            releaseValue(*m_type.element, at(index));
    }
    m_object->count = newCount;
}

std::byte* ListWriter::at(int index) const
{
    return asList(m_object)->element(index);
}

std::size_t ListWriter::bytesOf(int elements) const
{
    return static_cast<std::size_t>(elements) * m_type.element->size;
}

} // namespace tidepool
