#include "core/runtime/search/field_table.h"

#include "core/ecs/values/printing.h"
#include "core/lang/name_scope.h"
#include "core/runtime/world/running_world.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <set>

namespace tidepool {
namespace {

constexpr std::uint32_t mostItemsOfAnArray = 16;

const Type& cellTypeOf(const FieldTable::Column& column)
{
    return column.isTag() ? builtin::type(TypeKind::Bool) : *column.route.type;
}

/// With its namespace only if another component has the same name.
std::string shortestNameOf(const Program& program, ComponentId component)
{
    const std::string& name = program[component].type->name;
    const auto namesakes = std::ranges::count_if(program.components, [&](const Program::Component& other) {
        return lastPartOf(other.type->name) == lastPartOf(name);
    });
    return namesakes > 1 ? name : std::string(lastPartOf(name));
}

} // namespace

FieldTable::FieldTable(const Search& search, const Worlds& worlds, std::vector<ComponentId> leading)
{
    std::vector<const Chunk*> chunks;
    std::set<ComponentId> others;
    std::vector<const ComponentStore*> unseen;
    for (const code::WorldKind world : {code::WorldKind::Match, code::WorldKind::Local}) {
        const std::vector<Entity> found = search.find(worlds, world);
        m_rows.reserve(m_rows.size() + found.size());
        for (const Entity entity : found) {
            const Location location = worlds[world]->storage().locate(entity);
            if (chunks.empty() || chunks.back() != location.chunk) {
                chunks.push_back(location.chunk);
                unseen.clear();
                for (const ComponentStore& store : location.chunk->stores())
                    unseen.push_back(&store);
            }
            std::erase_if(unseen, [&](const ComponentStore* store) {
                if (store->has(location.row))
                    others.insert(store->component().id);
                return store->has(location.row);
            });
            m_rows.push_back({{world, entity}, static_cast<std::uint32_t>(chunks.size() - 1), location.row});
        }
    }

    const Program& program = search.program();
    others.erase(program.childOf);
    for (const ComponentId component : leading)
        others.erase(component);
    leading.insert(leading.end(), others.begin(), others.end());
    for (const ComponentId component : leading) {
        const auto whole =
            search::FieldRoute::toWhole(program, component, shortestNameOf(program, component));
        const std::size_t before = m_columns.size();
        if (whole.hasManyEdges)
            addColumns(whole.edgeCount());
        addColumns(whole);
        if (m_columns.size() == before)
            m_columns.push_back({whole, whole.name});
    }

    m_cells.reserve(chunks.size() * m_columns.size());
    for (const Chunk* chunk : chunks) {
        for (const Column& column : m_columns)
            m_cells.push_back(copy(column, worlds, *chunk));
    }
}

void FieldTable::addColumns(const search::FieldRoute& route)
{
    const Type& type = *route.type;
    if (type.isScalar() || type.kind == TypeKind::Text) {
        m_columns.push_back({route, route.name});
    } else if (type.isAssetHandle) {
        m_columns.push_back({route.field(0), route.name, &type});
    } else if (type.kind == TypeKind::Optional) {
        addColumns(route.unwrapped());
    } else if (type.isRecord()) {
        for (std::size_t field = 0; field < type.fields.size(); ++field)
            addColumns(route.field(field));
    } else if (type.kind == TypeKind::Array) {
        for (std::uint32_t item = 0; item < std::min(type.length, mostItemsOfAnArray); ++item)
            addColumns(route.item(item));
    } else if (type.isOnHeap() && type.kind != TypeKind::Grid) {
        addColumns(route.count());
    }
}

FieldTable::Cells FieldTable::copy(const Column& column, const Worlds& worlds, const Chunk& chunk)
{
    Cells cells;
    const std::uint32_t rows = chunk.rowCount();
    const ComponentStore* store = chunk.find(column.component());
    if (!store)
        return cells;
    if (column.isTag()) {
        cells.plain.assign(rows, std::byte{1});
        for (std::uint32_t row = 0; row < rows && store->component().isSparse(); ++row)
            cells.isPresent.push_back(store->has(row));
        return cells;
    }

    const search::FieldCells source(column.route, worlds, &chunk);
    const bool isText = column.route.type->kind == TypeKind::Text;
    const std::size_t size = column.route.type->size;
    if (source.packed() && !isText) {
        cells.plain.assign(source.packed(), source.packed() + rows * size);
        return cells;
    }
    cells.isPresent.resize(rows);
    cells.texts.resize(isText ? rows : 0);
    cells.plain.resize(isText ? 0 : rows * size);
    for (std::uint32_t row = 0; row < rows; ++row) {
        const ValueView value = source[row];
        if (!value.type)
            continue;
        cells.isPresent[row] = true;
        if (isText)
            cells.texts[row] = *reinterpret_cast<const Text*>(value.bytes);
        else
            std::memcpy(&cells.plain[row * size], value.bytes, size);
    }
    return cells;
}

ValueView FieldTable::cell(std::size_t row, std::size_t column) const
{
    const Cells& cells = m_cells[m_rows[row].chunk * m_columns.size() + column];
    const std::size_t index = m_rows[row].rowInChunk;
    if (cells.isPresent.empty() ? cells.plain.empty() : !cells.isPresent[index])
        return {};
    const Type& type = cellTypeOf(m_columns[column]);
    if (type.kind == TypeKind::Text)
        return {&type, reinterpret_cast<const std::byte*>(&cells.texts[index])};
    return {&type, &cells.plain[index * type.size]};
}

std::string FieldTable::text(std::size_t row, std::size_t column) const
{
    const ValueView value = cell(row, column);
    if (!value.type)
        return {};
    if (const Type* handles = m_columns[column].assets) {
        // A handle starts with this number, and nothing else of it is read.
        const NamedAsset* asset = findAsset({handles, value.bytes});
        return asset ? asset->name : "none";
    }
    if (value.type->isEntity()) {
        const auto entity = value.as<Entity>();
        return entity.isNull() ? "none" : printId(entity);
    }
    if (value.type->kind == TypeKind::Player)
        return value.as<std::int32_t>() == 0 ? "none" : std::to_string(value.as<std::int32_t>() - 1);
    return printValue(value);
}

std::vector<std::uint32_t> FieldTable::rowsById() const
{
    std::vector<std::uint32_t> rows(m_rows.size());
    std::iota(rows.begin(), rows.end(), 0);
    // Storage is mostly in order already, which a merge is quick at.
    std::ranges::stable_sort(rows, {}, [this](std::uint32_t row) { return m_rows[row].entity; });
    return rows;
}

void FieldTable::sort(std::vector<std::uint32_t>& rows, std::size_t column, bool isDescending) const
{
    std::vector<std::pair<search::Comparable, std::uint32_t>> keyed;
    std::vector<std::uint32_t> unordered;
    keyed.reserve(rows.size());
    for (const std::uint32_t row : rows) {
        const ValueView value = cell(row, column);
        const search::Comparable key = value.type ? search::comparableOf(value) : search::Comparable();
        if (value.type && search::compare(key, key) == 0)
            keyed.emplace_back(key, row);
        else
            unordered.push_back(row);
    }
    std::ranges::stable_sort(keyed, [isDescending](const auto& left, const auto& right) {
        return isDescending ? right.first < left.first : left.first < right.first;
    });
    const auto rest =
        std::ranges::transform(keyed, rows.begin(), [](const auto& each) { return each.second; });
    std::ranges::copy(unordered, rest.out);
}

} // namespace tidepool
