#include "core/ecs/typed/component_type.h"

#include "core/ecs/storage/chunk.h"
#include "core/ecs/values/type_table.h"

#include <deque>
#include <mutex>

namespace tidepool::ecs::detail {
namespace {

struct TypeRegistry {
    std::mutex mutex;
    std::deque<ComponentType> types;
};

/// Never destroyed, since a world with static storage may go after it would have.
TypeRegistry& typeRegistry()
{
    static auto* const registry = new TypeRegistry;
    return *registry;
}

/// Both GCC and Clang end a signature with `T = Name]`.
std::string typeNameIn(std::string_view signature)
{
    constexpr std::string_view marker = "T = ";
    if (const std::size_t start = signature.find(marker); start != std::string_view::npos)
        signature = signature.substr(start + marker.size(), signature.rfind(']') - start - marker.size());
    std::string name(signature);
    for (const std::string_view noise : {"(anonymous namespace)::", "{anonymous}::", "tidepool::ecs::"}) {
        for (std::size_t at = name.find(noise); at != std::string::npos; at = name.find(noise))
            name.erase(at, noise.size());
    }
    return name;
}

void describeEdge(ComponentType& type, const ecs::Relationship& traits)
{
    type.relationship = {.isExclusive = traits.exclusive,
                         .isSparse = traits.sparse,
                         .hasReverseIndex = traits.reverseIndex,
                         .cascadesDelete = traits.cascadeDelete,
                         .isTransient = traits.transient};
    type.edge = {.kind = TypeKind::Struct,
                 .name = type.name(),
                 .fields = {{.name = "target", .type = &builtin::type(TypeKind::Entity)}}};
    if (!type.isTag())
        type.edge.fields.push_back({.name = "payload", .type = &type.object});
    TypeTable::layOut(type.edge);
}

} // namespace

const ComponentType& registerType(const TypeDescription& description)
{
    TypeRegistry& registry = typeRegistry();
    const std::scoped_lock lock(registry.mutex);
    ComponentType& type = registry.types.emplace_back();
    type.index = registry.types.size() - 1;
    type.operations = {
        .moveConstruct = description.moveConstruct, .destroy = description.destroy, .hash = description.hash};
    type.object = {.kind = TypeKind::Opaque,
                   .name = typeNameIn(description.signature),
                   .size = static_cast<std::uint32_t>(description.size),
                   .alignment = static_cast<std::uint32_t>(description.alignment),
                   .isPlain = description.isPlain || description.isTag,
                   .native = &type.operations};
    if (!description.isTag)
        type.object.leaves.push_back({.type = &type.object});
    type.isChildOf = description.isChildOf;
    type.isHashable = description.isTag || description.isHashedAsBytes || description.hash;
    if (description.relationship)
        describeEdge(type, *description.relationship);
    return type;
}

std::string_view nameOf(const ComponentType& type)
{
    return type.name();
}

void allowCopies(const Copier& copier)
{
    TypeRegistry& registry = typeRegistry();
    const std::scoped_lock lock(registry.mutex);
    // Other threads may be reading one that is set.
    if (CopyFunction& copy = registry.types[copier.type->index].operations.copyConstruct; !copy)
        copy = copier.copy;
}

void* tagCells()
{
    static std::array<std::byte, rowsPerChunk> cells;
    return cells.data();
}

} // namespace tidepool::ecs::detail
