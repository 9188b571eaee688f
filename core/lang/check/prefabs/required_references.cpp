#include "core/lang/check/prefabs/required_references.h"

#include "core/lang/check/declarations/attributes.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/problems/declaration_problems.h"
#include "core/lang/check/problems/prefab_problems.h"

#include <algorithm>
#include <set>

namespace tidepool::checker {

RequiredReferences::RequiredReferences(Context& context)
    : m_context(context), m_marked(context.program.components.size()), m_lacks(context.symbols.prefabs.size())
{
    for (const TypeSymbol& symbol : context.symbols.types) {
        for (std::size_t field = 0; field < symbol.fields.size(); ++field) {
            const syntax::Attribute* mark = findAttribute(symbol.fields[field]->attributes, "SceneRequired");
            if (!mark || isInvalid(*symbol.type->fields[field].type))
                continue;
            const Type& type = *symbol.type->fields[field].type;
            if (symbol.role == TypeRole::Component && type.isEntity())
                m_marked[symbol.id].push_back(field);
            else
                context.report(problem::attributeOnWrongType, mark->range, "SceneRequired",
                               type.isEntity() ? "a field of " + symbol.type->name : type.name,
                               "the Entity and LocalEntity fields of a component");
        }
    }
}

void RequiredReferences::inherit(PrefabId prefab, const PrefabBlock& block)
{
    if (!block.base)
        return;
    Lacks& base = lacksOf(*block.base);
    base.isNested = true;
    for (const auto& [lacking, range] : base.fields) {
        const auto [entity, component, field] = lacking;
        lacksOf(prefab).fields[{block.entity + entity, component, field}] = block.declaredAt;
    }
}

void RequiredReferences::add(PrefabId prefab, std::uint32_t entity, const PrefabBlock::Entry& entry)
{
    for (const std::size_t field : m_marked[static_cast<std::size_t>(entry.component)])
        lacksOf(prefab).fields[{entity, entry.component, field}] = entry.range;
}

void RequiredReferences::set(PrefabId prefab, std::uint32_t entity, ComponentId component,
                             const PrefabBlock::FieldValue& field)
{
    if (std::ranges::count(m_marked[static_cast<std::size_t>(component)], field.field) == 0)
        return;
    if (field.value.view().as<Entity>().isNull())
        lacksOf(prefab).fields[{entity, component, field.field}] = field.range;
    else
        lacksOf(prefab).fields.erase({entity, component, field.field});
}

void RequiredReferences::report() const
{
    // One block may stand for many entities that lack the same.
    std::set<std::tuple<SourceRange, ComponentId, std::size_t>> reported;
    for (const Lacks& lacks : m_lacks) {
        if (lacks.isNested)
            continue;
        for (const auto& [lacking, range] : lacks.fields) {
            const auto [entity, component, field] = lacking;
            const Type& type = *m_context.program[component].type;
            if (reported.emplace(range, component, field).second)
                m_context.report(problem::referenceRequired, range, type.name, type.fields[field].name);
        }
    }
}

} // namespace tidepool::checker
