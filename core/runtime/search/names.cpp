#include "core/runtime/search/names.h"

#include "core/base/ascii.h"
#include "core/base/parse_number.h"
#include "core/lang/edit_distance.h"
#include "core/lang/name_scope.h"
#include "core/lang/program/program.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace tidepool::search {
namespace {

constexpr std::size_t mostNamesListed = 8;
constexpr std::size_t longestNameWorthSuggesting = 64;

/// The game's own come first, since they hide built-in ones of the same name.
std::vector<FieldRoute> ownersOf(const Program& program)
{
    std::vector<FieldRoute> owners;
    const auto nameOf = [](const Type* type) { return std::string(lastPartOf(type->name)); };
    for (std::uint32_t index = 0; const Program::Component& component : program.components)
        owners.push_back(FieldRoute::toWhole(program, ComponentId{index++}, nameOf(component.type)));
    for (std::uint32_t index = 0; const Program::Singleton& singleton : program.singletons)
        owners.push_back({SingletonId{index++}, singleton.type, nameOf(singleton.type)});
    std::ranges::stable_partition(owners, [&](const FieldRoute& owner) {
        return !program.sources->isInPrelude(owner.type->declaredAt);
    });
    return owners;
}

const FieldRoute* findOwner(std::span<const FieldRoute> owners, std::string_view written, std::size_t offset)
{
    const auto fullNames =
        namesOf(owners, [](const FieldRoute& owner) -> std::string_view { return owner.type->name; });
    if (const std::optional<std::size_t> index = findName(fullNames, written))
        return &owners[*index];
    const std::optional<std::size_t> index = findName(namesOf(owners, &FieldRoute::name), written);
    if (!index)
        return nullptr;
    for (const FieldRoute& other : owners.subspan(*index + 1)) {
        if (other.name == owners[*index].name)
            throw Mistake(offset, "'{}' could be '{}' or '{}'.", written, fullNames[*index],
                          other.type->name);
    }
    return &owners[*index];
}

bool hasCount(const Type& type)
{
    return type.kind == TypeKind::Array || (type.isOnHeap() && type.kind != TypeKind::Grid);
}

FieldRoute followMember(const FieldRoute& from, std::string_view name, std::size_t offset)
{
    const bool countsEdges = from.hasManyEdges && from.steps.empty();
    const std::optional<std::size_t> field = findName(namesOf(from.type->fields, &Field::name), name);
    if (countsEdges && (name == "Count" || (!field && ascii::equalsIgnoringCase(name, "Count"))))
        return from.edgeCount();
    if (field)
        return from.type->kind == TypeKind::Optional && *field == 1 ? from.unwrapped() : from.field(*field);
    if (from.type->kind == TypeKind::Optional)
        return followMember(from.unwrapped(), name, offset);
    if (hasCount(*from.type) &&
        (ascii::equalsIgnoringCase(name, "Count") || ascii::equalsIgnoringCase(name, "Length")))
        return from.count();

    std::vector<std::string_view> members = namesOf(from.type->fields, &Field::name);
    if (hasCount(*from.type) || countsEdges)
        members.emplace_back("Count");
    if (name.empty())
        throw Mistake(offset, "A field of '{}' should follow the dot.{}", from.name,
                      suggestName(members, name));
    throw Mistake(offset, "'{}' has no field '{}'.{}", from.name, name, suggestName(members, name));
}

/// `brackets` starts with `[`.
FieldRoute followItem(const FieldRoute& list, std::string_view brackets, std::size_t offset)
{
    if (!list.type->isListOrArray())
        throw Mistake(offset, "'{}' is no list or array, so it takes no index.", list.name);
    const auto index = parseNumber<std::uint32_t>(brackets.substr(1, brackets.size() - 2));
    if (!index || !brackets.ends_with(']'))
        throw Mistake(offset, "An index is a whole number in brackets, such as [0].");
    return list.item(*index);
}

FieldRoute followRest(FieldRoute route, const Token& word, std::size_t at)
{
    const std::string_view text = word.text;
    while (at < text.size()) {
        const std::size_t end = std::min(text.find_first_of(".[", at + 1), text.size());
        const std::string_view part = text.substr(at, end - at);
        route = part.front() == '.' ? followMember(route, part.substr(1), word.offset + at + 1)
                                    : followItem(route.unwrapped(), part, word.offset + at);
        at = end;
    }
    return route;
}

} // namespace

std::optional<FieldRoute> findRoute(const Program& program, const Token& word)
{
    const std::vector<FieldRoute> owners = ownersOf(program);
    const std::string_view text = word.text;
    // A name may have dots of its own, so the longest is tried first.
    for (std::size_t end = text.size(); end != 0 && end != text.npos;
         end = text.find_last_of(".[", end - 1)) {
        if (const FieldRoute* owner = findOwner(owners, text.substr(0, end), word.offset))
            return followRest(*owner, word, end);
    }
    return std::nullopt;
}

FieldRoute requireRoute(const Program& program, const Token& word)
{
    if (std::optional<FieldRoute> route = findRoute(program, word))
        return std::move(*route);
    const std::vector<FieldRoute> owners = ownersOf(program);
    const std::string first = word.text.substr(0, word.text.find_first_of(".["));
    for (const FieldRoute& owner : owners) {
        if (owner.type->findField(first))
            throw Mistake(word.offset, "A field needs its component before it. Did you mean '{}.{}'?",
                          owner.name, word.text);
    }
    throw Mistake(word.offset, "There is no component or singleton '{}'.{}", first,
                  suggestName(namesOf(owners, &FieldRoute::name), first));
}

ComponentId requireComponent(const Program& program, const Token& word)
{
    std::vector<FieldRoute> owners = ownersOf(program);
    std::erase_if(owners,
                  [](const FieldRoute& owner) { return std::holds_alternative<SingletonId>(owner.owner); });
    if (const FieldRoute* owner = findOwner(owners, word.text, word.offset))
        return std::get<ComponentId>(owner->owner);
    throw Mistake(word.offset, "There is no component '{}'.{}", word.text,
                  suggestName(namesOf(owners, &FieldRoute::name), word.text));
}

std::optional<std::size_t> findName(std::span<const std::string_view> names, std::string_view written)
{
    auto found = std::ranges::find(names, written);
    if (found == names.end())
        found =
            std::ranges::find_if(names, [&](auto name) { return ascii::equalsIgnoringCase(name, written); });
    return found == names.end() ? std::nullopt : std::optional<std::size_t>(found - names.begin());
}

std::string suggestName(std::span<const std::string_view> names, std::string_view written)
{
    if (names.empty() || written.size() > longestNameWorthSuggesting)
        return {};
    // A name that is half typed is as near as can be.
    const auto distance = [&](std::string_view name) {
        return ascii::equalsIgnoringCase(name.substr(0, written.size()), written)
                   ? 0
                   : editDistance(written, name);
    };
    const std::string_view nearest = std::ranges::min(names, {}, distance);
    if (!written.empty() && distance(nearest) <= written.size() / 3)
        return fmt::format(" Did you mean '{}'?", nearest);
    return names.size() > mostNamesListed ? "" : fmt::format(" Choose from {}.", fmt::join(names, ", "));
}

} // namespace tidepool::search
