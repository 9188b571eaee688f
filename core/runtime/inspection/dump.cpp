#include "core/runtime/inspection/dump.h"

#include "core/ecs/values/grid_cells.h"
#include "core/ecs/values/list.h"
#include "core/ecs/values/map.h"
#include "core/ecs/values/printing.h"
#include "core/runtime/game_error.h"
#include "core/runtime/inspection/edges.h"
#include "core/runtime/world/running_world.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

namespace tidepool {
namespace {

/// A struct may hold a list of itself, to any depth. Past this one our stack, or a reader's, may not last.
constexpr int deepestDumpedValue = 1000;

/// Row by row. Only cells with memory are looked at, since a grid's bounds may hold billions.
std::vector<GridPoint> placesOfSetCells(ValueView grid)
{
    std::vector<GridPoint> places;
    forEachSetCell(grid, [&](GridPoint place, ValueView) { places.push_back(place); });
    std::ranges::sort(places, {}, [](GridPoint place) { return GridPoint{place[2], place[1], place[0]}; });
    return places;
}

/// Writes values as they come: a tree of a million entities would take gigabytes.
class DumpWriter {
public:
    std::string takeText() { return std::move(m_text); }
    void raw(std::string_view text) { m_text += text; }

    void string(std::string_view text)
    {
        m_text += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }

    /// Begins an item of the array or object that is open.
    void item()
    {
        if (m_text.back() != '[' && m_text.back() != '{')
            m_text += ", ";
    }

    void member(std::string_view name)
    {
        item();
        string(name);
        m_text += ": ";
    }

    void entity(Entity handle)
    {
        if (handle.isNull())
            raw("null");
        else
            string(handle.isTemporary() ? "new" : printId(handle));
    }

    void value(ValueView view)
    {
        if (++m_depth > deepestDumpedValue) {
            throw GameError(fmt::format("cannot dump a '{}' that lies over {} values deep", view.type->name,
                                        deepestDumpedValue));
        }
        valueOfItsKind(view);
        --m_depth;
    }

private:
    void valueOfItsKind(ValueView view)
    {
        switch (view.type->kind) {
        case TypeKind::Bool: return raw(view.as<bool>() ? "true" : "false");
        case TypeKind::Byte: return number(view.as<std::uint8_t>());
        case TypeKind::Int: return number(view.as<std::int32_t>());
        case TypeKind::Long: return number(view.as<std::int64_t>());
        case TypeKind::Float: return real(view.as<float>());
        case TypeKind::Double: return real(view.as<double>());
        case TypeKind::Char:
        case TypeKind::Enum: return string(printValue(view));
        case TypeKind::Text: return string(viewOfText(view.bytes));
        case TypeKind::Entity:
        case TypeKind::LocalEntity: return entity(view.as<Entity>());
        case TypeKind::Player: return player(view.as<StoredPlayer>());
        case TypeKind::Vector:
        case TypeKind::Color:
        case TypeKind::Quaternion: return lanes(view);
        case TypeKind::Matrix: return columns(view);
        case TypeKind::Optional: return view.field(0).as<bool>() ? value(view.field(1)) : raw("null");
        case TypeKind::Rect:
        case TypeKind::Struct: return fields(view);
        case TypeKind::Array:
        case TypeKind::List: return list(ListReader(view));
        case TypeKind::Map:
        case TypeKind::Set: return entries(MapReader(view));
        case TypeKind::Grid: return grid(view);
        case TypeKind::Opaque: return raw("null");
        }
    }

    /// For a float, the shortest digits that read back as the same float.
    template <class T>
    void number(T number)
    {
        fmt::format_to(std::back_inserter(m_text), "{}", number);
    }

    template <class T>
    void real(T real)
    {
        if (std::isnan(real))
            string("NaN");
        else if (std::isinf(real))
            string(real > 0 ? "Infinity" : "-Infinity");
        else if (real == 0 && std::signbit(real))
            raw("-0.0"); // A reader would take "-0" for an integer, and lose the sign.
        else
            number(real);
    }

    void player(StoredPlayer stored) { stored == 0 ? raw("null") : number(std::int64_t{stored} - 1); }

    template <class Write>
    void array(std::size_t count, Write write)
    {
        raw("[");
        for (std::size_t index = 0; index < count; ++index) {
            item();
            write(index);
        }
        raw("]");
    }

    void lanes(ValueView view)
    {
        const std::vector<Leaf>& leaves = view.type->leaves;
        array(leaves.size(),
              [&](std::size_t at) { value({leaves[at].type, view.bytes + leaves[at].offset}); });
    }

    void columns(ValueView view)
    {
        array(view.type->fields.size(), [&](std::size_t at) { value(view.field(at)); });
    }

    void list(const ListReader& reader)
    {
        array(reader.count(), [&](std::size_t at) { value(reader[static_cast<int>(at)]); });
    }

    void entries(const MapReader& reader)
    {
        const std::vector<MapEntry> all = reader.entries();
        array(all.size(), [&](std::size_t at) {
            if (all[at].value.type)
                array(2, [&](std::size_t side) { value(side == 0 ? all[at].key : all[at].value); });
            else
                value(all[at].key);
        });
    }

    void grid(ValueView view)
    {
        const GridReader reader(view);
        const Type& type = *view.type;
        const auto point = [&](GridPoint axes) {
            array(type.key->length, [&](std::size_t axis) { number(axes.at(axis)); });
        };
        raw("{\"size\": ");
        point(reader.size());
        raw(", \"cells\": [");
        for (const GridPoint& position : placesOfSetCells(view)) {
            const ValueView cell{type.element, reader.find(position)};
            item();
            array(2, [&](std::size_t side) { side == 0 ? point(position) : value(cell); });
        }
        raw("]}");
    }

    void fields(ValueView view)
    {
        raw("{");
        for (std::size_t index = 0; index < view.type->fields.size(); ++index) {
            if (view.type->fields[index].attributes.local)
                continue;
            member(view.type->fields[index].name);
            value(view.field(index));
        }
        raw("}");
    }

    std::string m_text;
    int m_depth = 0;
};

void dumpSingletons(DumpWriter& out, const RunningWorld& match)
{
    const Singletons& singletons = match.storage().singletons();
    for (std::uint32_t index = 0; index < singletons.count(); ++index) {
        const ValueView singleton = singletons.get(SingletonId{index});
        if (isBuiltIn(match.program(), *singleton.type))
            continue;
        out.member(singleton.type->name);
        out.value(singleton);
    }
}

void dumpRelationships(DumpWriter& out, const World& world, Entity entity)
{
    const Relationships& relationships = world.relationships();
    std::vector<ComponentId> saved = shownRelationshipsOf(world, entity);
    std::erase_if(saved, [&](ComponentId id) { return relationships[id].edges.traits().isTransient; });
    if (saved.empty())
        return;
    out.raw(", \"relationships\": {");
    for (const ComponentId id : saved) {
        out.member(world.typeOf(id).name);
        out.raw("[");
        for (const Entity target : relationships.targetsOf(entity, id)) {
            out.item();
            out.value(relationships.get(entity, id, target).view());
        }
        out.raw("]");
    }
    out.raw("}");
}

void dumpEntity(DumpWriter& out, const World& world, Entity entity)
{
    out.raw("{\"id\": ");
    out.entity(entity);
    out.member("parent");
    out.entity(world.parentOf(entity));
    out.raw(", \"components\": {");
    for (const ComponentId component : world.componentsOf(entity)) {
        out.member(world.typeOf(component).name);
        out.value(world.get(entity, component).view());
    }
    out.raw("}");
    dumpRelationships(out, world, entity);
    out.raw("}");
}

void dumpEntities(DumpWriter& out, const World& world)
{
    std::string_view separator = "\n  ";
    for (std::uint32_t slot = 0; slot < world.entities().slotCount(); ++slot) {
        const Entity entity = world.entities().inSlot(slot);
        if (!world.isAlive(entity))
            continue;
        out.raw(std::exchange(separator, ",\n  "));
        dumpEntity(out, world, entity);
    }
}

} // namespace

std::string dumpMatch(const RunningWorld* match)
{
    DumpWriter out;
    out.raw(fmt::format("{{\"tick\": {},\n \"singletons\": {{", match ? match->tick() : 0));
    if (match)
        dumpSingletons(out, *match);
    out.raw("},\n \"entities\": [");
    if (match)
        dumpEntities(out, match->storage());
    out.raw("]}\n");
    return out.takeText();
}

} // namespace tidepool
