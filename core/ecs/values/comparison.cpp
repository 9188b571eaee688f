#include "core/ecs/values/comparison.h"

#include "core/base/hasher.h"
#include "core/ecs/values/native_operations.h"
#include "core/ecs/values/objects/grid_object.h"
#include "core/ecs/values/text.h"

#include <bit>
#include <cmath>
#include <limits>
#include <set>
#include <unordered_map>

namespace tidepool {
namespace {

template <class Float, class Bits>
Bits bitsWithOneNaN(const std::byte* bytes)
{
    const auto number = ValueView{nullptr, bytes}.as<Float>();
    return std::bit_cast<Bits>(std::isnan(number) ? std::numeric_limits<Float>::quiet_NaN() : number);
}

std::uint64_t identityOfScalar(const Type& type, const std::byte* bytes)
{
    if (type.kind == TypeKind::Float)
        return bitsWithOneNaN<float, std::uint32_t>(bytes);
    if (type.kind == TypeKind::Double)
        return bitsWithOneNaN<double, std::uint64_t>(bytes);
    std::uint64_t bits = 0;
    std::memcpy(&bits, bytes, type.size);
    return bits;
}

/// All there is to a container besides its items. Empty for one that is as good as null.
std::vector<GridPoint> outlineOf(const HeapObject* container)
{
    if (!container)
        return {};
    if (container->type->kind != TypeKind::Grid)
        return container->count > 0 ? std::vector{GridPoint{container->count}} : std::vector<GridPoint>{};
    const auto& grid = static_cast<const GridObject&>(*container);
    std::vector<GridPoint> outline = grid.chunkOrigins();
    if (!outline.empty() || grid.size != GridPoint{})
        outline.push_back(grid.size);
    return outline;
}

class ValueComparer {
public:
    bool areSame(ValueView left, ValueView right)
    {
        compareInPlace(*left.type, left.bytes, right.bytes);
        while (m_areSame && !m_pending.empty()) {
            const auto [leftContainer, rightContainer] = m_pending.back();
            m_pending.pop_back();
            compareContainers(leftContainer, rightContainer);
        }
        return m_areSame;
    }

private:
    using Pair = std::pair<const HeapObject*, const HeapObject*>;

    void compareInPlace(const Type& type, const std::byte* left, const std::byte* right)
    {
        forEachAtom(type, left, LocalFields::Skip, [&](const Type& atom, const std::byte* bytes) {
            m_areSame = m_areSame && mayBeSame({&atom, bytes}, {&atom, right + (bytes - left)});
        });
    }

    /// Containers are put off until later.
    bool mayBeSame(ValueView left, ValueView right)
    {
        const Type& atom = *left.type;
        if (atom.kind == TypeKind::Text)
            return viewOfText(left.bytes) == viewOfText(right.bytes);
        if (atom.isOnHeap()) {
            const Pair pair{objectAt(left.bytes), objectAt(right.bytes)};
            if (pair.first != pair.second && m_seen.insert(pair).second)
                m_pending.push_back(pair);
            return true;
        }
        return identityOfScalar(atom, left.bytes) == identityOfScalar(atom, right.bytes);
    }

    void compareContainers(const HeapObject* left, const HeapObject* right)
    {
        m_areSame = outlineOf(left) == outlineOf(right);
        if (!m_areSame || !left || !right)
            return;
        std::vector<const std::byte*> rightItems;
        forEachItem(*right, [&](const Type&, const std::byte* item) { rightItems.push_back(item); });
        auto rightItem = rightItems.begin();
        forEachItem(*left, [&](const Type& type, const std::byte* item) {
            compareInPlace(type, item, *rightItem++);
        });
    }

    bool m_areSame = true;
    std::vector<Pair> m_pending;
    std::set<Pair> m_seen;
};

using ContainerDigests = std::unordered_map<const HeapObject*, std::uint64_t>;

void hashInPlace(Hasher& hasher, ValueView value, const ContainerDigests& digests)
{
    forEachAtom(*value.type, value.bytes, LocalFields::Skip, [&](const Type& atom, const std::byte* bytes) {
        if (atom.kind == TypeKind::Text) {
            hasher.addText(viewOfText(bytes));
        } else if (atom.isOnHeap()) {
            hasher.add(objectAt(bytes) ? digests.at(objectAt(bytes)) : Hasher().digest());
        } else if (atom.native && atom.native->hash) {
            hasher.add(atom.native->hash(bytes));
        } else if (atom.native) {
            hasher.addBytes(bytes, atom.size);
        } else {
            const std::uint64_t bits = identityOfScalar(atom, bytes);
            hasher.addBytes(&bits, atom.size);
        }
    });
}

} // namespace

bool areIdentical(ValueView left, ValueView right)
{
    return ValueComparer().areSame(left, right);
}

bool areIdenticalOrNone(const Value& left, const Value& right)
{
    return left.type() == right.type() && (!left.type() || areIdentical(left.view(), right.view()));
}

void hashValue(Hasher& hasher, ValueView value)
{
    ContainerDigests digests;
    if (!value.type->isPlain) {
        for (const HeapObject* container : containersIn(value)) {
            Hasher inner;
            for (const GridPoint& point : outlineOf(container))
                inner.add(point);
            forEachItem(*container, [&](const Type& type, const std::byte* item) {
                hashInPlace(inner, {&type, item}, digests);
            });
            digests.emplace(container, inner.digest());
        }
    }
    hashInPlace(hasher, value, digests);
}

} // namespace tidepool
