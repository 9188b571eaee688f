#include "core/runtime/world/random_seeds.h"

#include "core/base/hasher.h"
#include "core/runtime/world/built_ins.h"

namespace tidepool {
namespace {

/// The finaliser of SplitMix64.
std::uint64_t stir(std::uint64_t bits)
{
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
}

void collectRandomFields(const Program& program, const Type& type, RandomField first,
                         std::vector<RandomField>& found)
{
    if (type.name == "Random" && isBuiltIn(program, type)) {
        found.push_back(first);
        return;
    }
    std::size_t leaf = first.leaf;
    for (const Field& field : type.fields) {
        collectRandomFields(program, *field.type, {leaf, mixSeeds({first.salt, seedOfName(field.name)})},
                            found);
        leaf += field.type->leaves.size();
    }
}

} // namespace

std::uint64_t mixSeeds(std::initializer_list<std::uint64_t> parts)
{
    constexpr std::uint64_t golden = 0x9E3779B97F4A7C15;
    std::uint64_t mixed = 0;
    for (const std::uint64_t part : parts)
        mixed = stir((mixed ^ part) + golden);
    return mixed == 0 ? golden : mixed;
}

std::uint64_t seedOfName(std::string_view name)
{
    return hashBytes(std::as_bytes(std::span(name)));
}

std::vector<RandomField> findRandomFields(const Program& program, const Type& type)
{
    std::vector<RandomField> found;
    collectRandomFields(program, type, {0, seedOfName(type.name)}, found);
    return found;
}

} // namespace tidepool
