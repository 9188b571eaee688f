#include "core/lang/check/prefabs/prefab_entries.h"

#include "core/lang/check/declarations/constants.h"
#include "core/lang/check/declarations/type_names.h"
#include "core/lang/check/expressions/members.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/names/answers.h"
#include "core/lang/check/names/lookup.h"
#include "core/lang/check/problems/declaration_problems.h"
#include "core/lang/check/problems/ecs_problems.h"
#include "core/lang/check/problems/prefab_problems.h"

#include <algorithm>

namespace tidepool::checker {
namespace {

bool canBeAuthored(const TypeSymbol& symbol)
{
    return symbol.role == TypeRole::Component || symbol.isRelationship();
}

bool requireAuthorable(Context& context, const Type& type, const syntax::PrefabComponent& written)
{
    const TypeSymbol* symbol = context.symbols.of(type);
    const SourceRange range = rangeOf(written.name.parts);
    if (symbol && symbol->role == TypeRole::Scene)
        context.report(problem::sceneInPrefab, range, type.name);
    else if (!symbol || !canBeAuthored(*symbol))
        context.report(problem::notAComponent, range, type.name, "give an entity",
                       symbol ? describe(symbol->role) : "a container");
    else if (&type == context.program[context.program.childOf].type)
        context.report(problem::authoredChildOf, range);
    else if (symbol->isRelationship() && !written.target)
        context.report(problem::authoredEdgeLacksTarget, range, written.name.text());
    else if (!symbol->isRelationship() && written.target)
        context.report(problem::componentGivenTarget, written.target->parentheses, written.name.text());
    else
        return true;
    return false;
}

} // namespace

const TypeSymbol* resolveEntry(Context& context, PrefabSymbol& prefab, const syntax::PrefabComponent& written)
{
    answerType(context, prefab.site, written.name.parts, canBeAuthored);
    const Entry* entry = resolveName(context, prefab.site, written.name.parts, Wanted::Type);
    const Type& type = entry ? typeOf(context, *entry->type, rangeOf(written.name.parts)) : invalidType();
    if (isInvalid(type) || !requireAuthorable(context, type, written))
        return nullptr;
    const TypeSymbol* symbol = context.symbols.of(type);
    if (!prefab.localComponent && usualWorldOf(*symbol) == code::WorldKind::Local)
        prefab.localComponent = {symbol, written.range};
    return symbol;
}

void readFields(Body& body, const syntax::PrefabComponent& written, PrefabBlock::Entry& entry)
{
    Context& context = body.context;
    const Type& type = *context.program[entry.component].type;
    answerInitializer(body, type, written.initializers);
    entry.fields.reserve(written.initializers.size());
    for (const auto& initializer : written.initializers) {
        const syntax::Name& name = initializer.name;
        const std::optional<std::size_t> field = resolveField(body, type, name);
        if (!field) {
            reportUnknownMember(body, type, name);
        } else if (written.target && *field == 0) {
            context.report(problem::authoredTargetField, name.range, written.name.text());
        } else if (type.fields[*field].attributes.local) {
            context.report(problem::localFieldAuthored, name.range, name.text);
        } else if (std::ranges::count(entry.fields, *field, &PrefabBlock::FieldValue::field) > 0) {
            context.report(problem::setTwice, name.range, name.text);
        } else {
            Value value = evaluateAs(body, *initializer.value, *type.fields[*field].type, "a prefab's value");
            entry.fields.push_back({*field, std::move(value), name.range.through(initializer.value->range)});
        }
    }
    std::erase_if(entry.fields, [](const PrefabBlock::FieldValue& field) { return !field.value.type(); });
}

} // namespace tidepool::checker
