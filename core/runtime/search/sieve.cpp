#include "core/runtime/search/sieve.h"

#include "core/base/ascii.h"
#include "core/base/overloaded.h"
#include "core/lang/name_scope.h"
#include "core/runtime/search/tokens.h"
#include "core/runtime/world/running_world.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace tidepool::search {
namespace {

bool areRelated(const Comparable& left, Relation relation, const Comparable& right)
{
    switch (relation) {
    case Relation::Equal: return compare(left, right) == 0;
    case Relation::Unequal: return compare(left, right) != 0;
    case Relation::Less: return compare(left, right) < 0;
    case Relation::AtMost: return compare(left, right) <= 0;
    case Relation::Greater: return compare(left, right) > 0;
    case Relation::AtLeast: return compare(left, right) >= 0;
    case Relation::Contains:
        return ascii::containsIgnoringCase(std::get<std::string_view>(left),
                                           std::get<std::string_view>(right));
    }
    return false;
}

bool idStartsWith(Entity entity, std::string_view start)
{
    constexpr std::size_t mostDigits = 10;
    std::array<char, 2 * mostDigits + 1> id{};
    char* end = std::to_chars(id.data(), id.data() + mostDigits, entity.slot()).ptr;
    *end++ = ':';
    end = std::to_chars(end, end + mostDigits, entity.generation()).ptr;
    return std::string_view(id.data(), end).starts_with(start);
}

/// A namespace counts only for a word that has a dot.
bool nameHolds(std::string_view qualifiedName, std::string_view word)
{
    const bool hasDot = word.find('.') != std::string_view::npos;
    return ascii::containsIgnoringCase(hasDot ? qualifiedName : lastPartOf(qualifiedName), word);
}

bool authoredNameHolds(const Prefabs& prefabs, const AuthoredEntity& authored, std::string_view word)
{
    const PrefabBlock& block = prefabs[authored.block];
    return ascii::containsIgnoringCase(block.name, word) ||
           (block.base && nameHolds(prefabs[*block.base].name, word));
}

} // namespace

Sieve::Sieve(const Worlds& worlds, const RunningWorld& world, const Chunk& chunk, std::uint32_t firstRow,
             std::uint32_t rowCount)
    : m_worlds(worlds), m_world(&world), m_chunk(&chunk), m_firstRow(firstRow), m_rowCount(rowCount)
{}

template <class Passes>
Sieve::Verdicts Sieve::eachRow(Passes passes) const
{
    Verdicts verdicts(m_rowCount);
    for (std::uint32_t index = 0; index < m_rowCount; ++index)
        verdicts[index] = passes(m_firstRow + index);
    return verdicts;
}

Sieve::Verdicts Sieve::test(const Condition& condition) const
{
    return std::visit([this](const auto& each) { return test(each); }, condition.test);
}

Sieve::Verdicts Sieve::test(const Group& group) const
{
    // A row keeps this verdict until some part decides otherwise.
    const std::uint8_t undecided = group.kind != Group::Kind::Any;
    const std::uint8_t deciding = group.kind != Group::Kind::All;
    Verdicts verdicts(m_rowCount, undecided);
    for (const Condition& part : group.parts) {
        if (std::ranges::find(verdicts, undecided) == verdicts.end())
            break;
        const Verdicts ofPart = test(part);
        for (std::uint32_t index = 0; index < m_rowCount; ++index)
            verdicts[index] = ofPart[index] == deciding ? !undecided : verdicts[index];
    }
    return verdicts;
}

Sieve::Verdicts Sieve::test(const SomeEdge& some) const
{
    // First edges lie in the columns, so only the later ones are tested one by one.
    Verdicts verdicts = test(some.all);
    if (!m_chunk || !m_chunk->find(some.relationship))
        return verdicts;
    const Relationships& relationships = m_world->storage().relationships();
    const EdgeTable& edges = relationships[some.relationship].edges;
    Sieve one = *this;
    one.m_rowCount = 1;
    one.m_edges.emplace_back();
    for (std::uint32_t index = 0; index < m_rowCount; ++index) {
        one.m_firstRow = m_firstRow + index;
        const Entity source = m_chunk->entities()[one.m_firstRow];
        for (EdgeTable::Id edge = edges.firstFrom(source);
             edge && !verdicts[index] && (edge = edges.nextFrom(edge));) {
            one.m_edges.back() = relationships.find(source, some.relationship, edges.target(edge));
            verdicts[index] = one.test(some.all).front();
        }
    }
    return verdicts;
}

Sieve::Verdicts Sieve::test(const Comparison& comparison) const
{
    const FieldCells left(comparison.left, m_worlds, m_chunk, m_edges);
    if (left.isEmpty())
        return Verdicts(m_rowCount);
    const auto passes = [&](std::uint32_t row, const Comparable& right) {
        const ValueView cell = left[row];
        return cell.type && areRelated(comparableOf(cell), comparison.relation, right);
    };
    const auto againstField = [&](const FieldRoute& route) {
        const FieldCells right(route, m_worlds, m_chunk, m_edges);
        return eachRow([&](std::uint32_t row) {
            const ValueView cell = right[row];
            return cell.type && passes(row, comparableOf(cell));
        });
    };
    const auto againstLiteral = [&](const auto& literal) {
        return eachRow([&, right = Comparable(literal)](std::uint32_t row) { return passes(row, right); });
    };
    return std::visit(Overloaded{againstField, againstLiteral}, comparison.right);
}

Sieve::Verdicts Sieve::test(const RefersTo& reference) const
{
    const FieldCells handles(reference.field, m_worlds, m_chunk, m_edges);
    const RunningWorld* targets =
        reference.field.type->kind == TypeKind::Entity ? m_worlds.match : m_worlds.local;
    const auto hasName = [&](Entity target) {
        if (!targets || !targets->storage().isAlive(target))
            return false;
        const std::optional<AuthoredEntity>& authored = targets->provenanceOf(target).authored;
        return authored && targets->program().prefabs[authored->block].name == reference.name;
    };
    return eachRow([&](std::uint32_t row) {
        const ValueView handle = handles[row];
        return handle.type && hasName(handle.as<Entity>()) == reference.isWanted;
    });
}

Sieve::Verdicts Sieve::test(const Has& has) const
{
    const ComponentStore* store = m_chunk ? m_chunk->find(has.component) : nullptr;
    return store ? eachRow([store](std::uint32_t row) { return store->has(row); }) : Verdicts(m_rowCount);
}

Sieve::Verdicts Sieve::test(const Word& word) const
{
    if (!m_chunk)
        return {nameHolds(m_name, word.text)};
    std::vector<const ComponentStore*> named;
    for (const ComponentStore& store : m_chunk->stores()) {
        if (store.component().id != m_world->program().childOf &&
            nameHolds(store.component().type->name, word.text))
            named.push_back(&store);
    }
    const bool mayBeId = !word.text.empty() && word.text.front() >= '0' && word.text.front() <= '9';
    return eachRow([&](std::uint32_t row) {
        if (std::ranges::any_of(named, [row](const ComponentStore* store) { return store->has(row); }))
            return true;
        const Entity entity = m_chunk->entities()[row];
        const std::optional<AuthoredEntity>& authored = m_world->provenanceOf(entity).authored;
        return (authored && authoredNameHolds(m_world->program().prefabs, *authored, word.text)) ||
               (mayBeId && idStartsWith(entity, word.text));
    });
}

} // namespace tidepool::search
