#include "core/runtime/local/blending.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <numbers>

namespace tidepool {
namespace {

constexpr std::uint32_t quaternionLeaves = 4;

bool isBlended(const Leaf& leaf)
{
    return leaf.blending != Blending::None && !leaf.local && leaf.type->isFloating();
}

/// `difference` gives the way from one value to another.
template <class T, class Difference>
void blendNumbers(const BlendArrays& arrays, std::size_t count, T progress, Difference difference)
{
    const T* __restrict from = reinterpret_cast<const T*>(arrays.from[0]);
    const T* __restrict to = reinterpret_cast<const T*>(arrays.to[0]);
    T* __restrict result = reinterpret_cast<T*>(arrays.result[0]);
    for (std::size_t row = 0; row < count; ++row) {
        const T blended = from[row] + difference(from[row], to[row]) * progress;
        // There is no way to or from an infinity or a NaN.
        result[row] = std::isfinite(blended) ? blended : to[row];
    }
}

template <class T>
void blendNumbers(Blending blending, const BlendArrays& arrays, std::size_t count, T progress)
{
    constexpr T turn = 2 * std::numbers::pi_v<T>;
    if (blending == Blending::Angle)
        blendNumbers(arrays, count, progress, [](T from, T to) { return std::remainder(to - from, turn); });
    else
        blendNumbers(arrays, count, progress, [](T from, T to) { return to - from; });
}

/// Adding no difference to a number leaves it as it is, but for the sign of a zero.
template <class T, class Bits>
bool numbersRest(const BlendArrays& arrays, std::size_t count)
{
    constexpr std::size_t rowsAtOnce = 256;
    constexpr auto negativeZero = std::bit_cast<Bits>(-T{0});
    const T* from = reinterpret_cast<const T*>(arrays.from[0]);
    const T* to = reinterpret_cast<const T*>(arrays.to[0]);
    for (std::size_t first = 0; first < count; first += rowsAtOnce) {
        const std::size_t end = std::min(first + rowsAtOnce, count);
        Bits changes = 0;
        for (std::size_t row = first; row < end; ++row) {
            const auto bits = std::bit_cast<Bits>(to[row]);
            changes |= (std::bit_cast<Bits>(from[row]) ^ bits) | (bits == negativeZero ? ~Bits{0} : 0);
        }
        if (changes != 0)
            return false;
    }
    return true;
}

bool quaternionsRest(const BlendArrays& arrays, std::size_t count)
{
    return count == 0 || std::ranges::equal(arrays.from, arrays.to, [&](const void* from, const void* to) {
               return std::memcmp(from, to, count * sizeof(float)) == 0;
           });
}

void blendQuaternions(const BlendArrays& arrays, std::size_t count, float progress)
{
    using Lanes = std::array<float, quaternionLeaves>;
    const auto dot = [](const Lanes& a, const Lanes& b) {
        return a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3];
    };
    for (std::size_t row = 0; row < count; ++row) {
        Lanes from{};
        Lanes to{};
        for (std::size_t lane = 0; lane < quaternionLeaves; ++lane) {
            from[lane] = reinterpret_cast<const float*>(arrays.from[lane])[row];
            to[lane] = reinterpret_cast<const float*>(arrays.to[lane])[row];
        }
        // A quaternion and its negation are one rotation, and the nearer gives the shorter way round.
        const float fromWeight = dot(from, to) < 0 ? progress - 1 : 1 - progress;
        Lanes blended{};
        for (std::size_t lane = 0; lane < quaternionLeaves; ++lane)
            blended[lane] = from[lane] * fromWeight + to[lane] * progress;
        const float length = std::sqrt(dot(blended, blended));
        const bool isTurning = from != to && length > 0;
        for (std::size_t lane = 0; lane < quaternionLeaves; ++lane)
            reinterpret_cast<float*>(arrays.result[lane])[row] =
                isTurning ? blended[lane] / length : to[lane];
    }
}

} // namespace

BlendGroup blendGroupOf(const Type& type, std::uint32_t leaf)
{
    if (!isBlended(type.leaves[leaf]))
        return {leaf, 0};
    if (type.leaves[leaf].blending != Blending::Quaternion)
        return {leaf, 1};
    std::uint32_t runStart = leaf;
    while (runStart > 0 && type.leaves[runStart - 1].blending == Blending::Quaternion)
        --runStart;
    return {leaf - (leaf - runStart) % quaternionLeaves, quaternionLeaves};
}

bool hasBlendedLeaves(const Type& type)
{
    return std::ranges::any_of(type.leaves, isBlended);
}

bool isAtRest(const Leaf& firstLeaf, const BlendArrays& arrays, std::size_t count)
{
    if (firstLeaf.blending == Blending::Quaternion)
        return quaternionsRest(arrays, count);
    return firstLeaf.type->kind == TypeKind::Float ? numbersRest<float, std::uint32_t>(arrays, count)
                                                   : numbersRest<double, std::uint64_t>(arrays, count);
}

void blendArrays(const Leaf& firstLeaf, const BlendArrays& arrays, std::size_t count, float progress)
{
    if (firstLeaf.blending == Blending::Quaternion)
        blendQuaternions(arrays, count, progress);
    else if (firstLeaf.type->kind == TypeKind::Float)
        blendNumbers<float>(firstLeaf.blending, arrays, count, progress);
    else
        blendNumbers<double>(firstLeaf.blending, arrays, count, progress);
}

void blendValue(ValueView from, ValueView to, float progress, std::byte* result)
{
    const std::vector<Leaf>& leaves = to.type->leaves;
    for (std::uint32_t first = 0; first < leaves.size();) {
        const BlendGroup group = blendGroupOf(*to.type, first);
        BlendArrays arrays;
        for (std::uint32_t lane = 0; lane < group.leafCount; ++lane) {
            const std::uint32_t offset = leaves[first + lane].offset;
            arrays.from[lane] = from.bytes + offset;
            arrays.to[lane] = to.bytes + offset;
            arrays.result[lane] = result + offset;
        }
        if (group.leafCount > 0)
            blendArrays(leaves[first], arrays, 1, progress);
        first += std::max(group.leafCount, 1U);
    }
}

} // namespace tidepool
