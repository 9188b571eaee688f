#include "editor/palette/spawned_kinds.h"

#include "core/authoring/literal_writer.h"
#include "core/authoring/refusal.h"
#include "core/ecs/values/carrying.h"
#include "core/ecs/values/comparison.h"
#include "core/lang/analysis/walker.h"
#include "core/lang/eval/evaluator.h"
#include "core/lang/program/place_field.h"
#include "editor/project/telling_component.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace tidepool {
namespace {

class SpawnFinder final : public code::Walker {
public:
    /// By their sites.
    std::map<std::uint32_t, const code::Spawn*> found;

private:
    using Walker::enter;
    bool enter(const code::Expr& expression) override
    {
        if (const auto* spawn = std::get_if<code::Spawn>(&expression.node))
            found.emplace(spawn->site, spawn);
        return true;
    }
};

/// Fields that are worked out while the game runs have their defaults.
Value constantPartOf(const code::Expr& expression)
{
    const auto* record = std::get_if<code::Record>(&expression.node);
    if (!record)
        return evaluate(expression).value_or(Value::defaultOf(*expression.type));
    Value value = Value::defaultOf(*expression.type);
    for (const code::Record::Initializer& initializer : record->initializers) {
        if (std::holds_alternative<code::Record>(initializer.value->node))
            value.setField(initializer.field, constantPartOf(*initializer.value).view());
        else if (const std::optional<Value> constant = evaluate(*initializer.value))
            value.setField(initializer.field, constant->view());
    }
    return value;
}

/// `Ball { radius = 2 };`. Adds the fields that make it a kind of its own to `traits`.
std::string entryFor(const Value& value, std::optional<std::size_t> placeField, const Vocabulary& vocabulary,
                     const NameScope& scope, std::vector<std::string>& traits)
{
    const Type& type = *value.type();
    const Value defaults = Value::defaultOf(type);
    std::vector<std::string> fields;
    for (std::size_t index = 0; index < type.fields.size(); ++index) {
        const Field& field = type.fields[index];
        const ValueView given = value.view().field(index);
        if (index == placeField || field.attributes.local ||
            areIdentical(given, defaults.view().field(index)))
            continue;
        try {
            const std::string literal = authoring::LiteralWriter(vocabulary, scope).write(given);
            fields.push_back(fmt::format("{} = {}", field.name, literal));
            if (field.type->kind == TypeKind::Enum || field.type->isAssetHandle)
                traits.emplace_back(lastPartOf(literal));
        } catch (const authoring::Refusal&) {
            // What no scene can spell, such as a grid, keeps its default.
            continue;
        }
    }
    const std::string name = vocabulary.spell(scope, type);
    return fields.empty() ? name + ';' : fmt::format("{} {{ {} }};", name, fmt::join(fields, ", "));
}

/// How many of the code's spawns have each component.
using Frequencies = std::map<ComponentId, int>;

/// First the one that the hierarchy would call it after, and then the rest by rarity.
std::vector<std::string> namesOfComponents(const Program& program, std::vector<ComponentId> components,
                                           const Frequencies& frequencies)
{
    if (components.size() > 1)
        std::erase(components, program.transform);
    std::ranges::stable_sort(components, {}, [&](ComponentId id) { return frequencies.at(id); });
    const auto first = std::ranges::find(components, tellingComponentOf(program, components));
    std::rotate(components.begin(), first, first + 1);
    std::vector<std::string> names;
    for (const ComponentId id : components)
        names.emplace_back(lastPartOf(program[id].type->name));
    return names;
}

/// Without its edges, whose targets only a running game has.
std::vector<ComponentId> plainComponentsOf(const Program& program, const Program::SpawnSite& site)
{
    std::vector<ComponentId> components = site.components;
    std::erase_if(components, [&](ComponentId id) { return program[id].relationship.has_value(); });
    return components;
}

/// Nothing if the reader lacks one of its components.
std::optional<SpawnedKind> kindOf(const Program& program, const code::Spawn& spawn,
                                  const Frequencies& frequencies, const authoring::SceneReader& reader)
{
    const Program::SpawnSite& site = program.spawnSites[spawn.site];
    const Program& declared = reader.program();
    std::vector<ComponentId> ids;
    std::vector<const code::Expr*> values;
    NameScope scope;
    for (std::size_t index = 0; index < site.components.size(); ++index) {
        const ComponentId component = site.components[index];
        if (program[component].relationship)
            continue;
        values.push_back(&*spawn.values[index]);
        const std::string& name = program[component].type->name;
        const std::optional<ComponentId> id = declared.findComponent(name);
        if (!id)
            return std::nullopt;
        ids.push_back(*id);
        if (const std::string space(namespaceOf(name));
            !space.empty() && std::ranges::count(scope.imports, space) == 0)
            scope.imports.push_back(space);
    }

    SpawnedKind kind{.isSpawnedLocally = site.world == code::WorldKind::Local, .spawnedAt = site.range};
    const std::optional<PlaceField> place = placeFieldOf(declared, ids);
    std::string entries;
    for (std::size_t index = 0; index < ids.size(); ++index) {
        const Type& type = *declared[ids[index]].type;
        const std::optional<std::size_t> placeField =
            place && place->component == ids[index] ? std::optional(place->field) : std::nullopt;
        if (placeField)
            kind.position = Value::defaultOf(type).view().field(*placeField).as<glm::vec2>();
        kind.hasLocalComponent |= declared[ids[index]].isLocal;
        const Value value = carriedOver(constantPartOf(*values[index]).view(), type);
        entries +=
            fmt::format("    {}\n", entryFor(value, placeField, reader.vocabulary(), scope, kind.traits));
    }
    const std::vector<std::string> names =
        namesOfComponents(program, plainComponentsOf(program, site), frequencies);
    kind.name = names.front();
    kind.traits.insert(kind.traits.end(), names.begin() + 1, names.end());
    for (const std::string& space : scope.imports)
        kind.text += fmt::format("using {};\n", space);
    kind.text += fmt::format("entity {}\n{{\n{}}}\n", kind.name, entries);
    return kind;
}

} // namespace

std::vector<SpawnedKind> findSpawnedKinds(const Program& program, const authoring::SceneReader& reader)
{
    SpawnFinder finder;
    for (const code::Routine& routine : program.routines)
        finder.walk(routine.body.block);
    for (const code::Function& function : program.functions)
        finder.walk(function.body.block);

    Frequencies frequencies;
    for (const Program::SpawnSite& site : program.spawnSites) {
        for (const ComponentId component : site.components)
            ++frequencies[component];
    }

    std::vector<SpawnedKind> kinds;
    std::set<std::pair<std::set<ComponentId>, std::set<std::string>>> seen;
    for (const auto& [index, spawn] : finder.found) {
        const Program::SpawnSite& site = program.spawnSites[index];
        const std::vector<ComponentId> components = plainComponentsOf(program, site);
        if (site.kind != Program::SpawnSite::Kind::Entity || site.instance || components.empty())
            continue;
        std::optional<SpawnedKind> kind = kindOf(program, *spawn, frequencies, reader);
        if (!kind)
            continue;
        std::set<std::string> words(kind->traits.begin(), kind->traits.end());
        words.insert(kind->name);
        if (seen.emplace(std::set(components.begin(), components.end()), std::move(words)).second)
            kinds.push_back(std::move(*kind));
    }
    return kinds;
}

} // namespace tidepool
