#include "core/lang/check/expressions/unknown_names.h"

#include "core/base/ascii.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/names/foreign_names.h"
#include "core/lang/check/names/lookup.h"
#include "core/lang/quick_fixes.h"

namespace tidepool::checker {
namespace {

/// None for a function, whose callers would have to change too.
std::vector<Diagnostic::Fix> fixesThatTake(const Body& body, const std::string& parameter)
{
    for (const RoutineSymbol& symbol : body.context.symbols.routines) {
        if (symbol.routine != body.routine)
            continue;
        if (!symbol.parameters->empty())
            return {fixes::addingAfter(symbol.parameters->back().range, ", " + parameter)};
        const SourceRange name = symbol.name->range;
        if (std::string_view((*body.context.program.sources)[name.file].text())
                .substr(name.end)
                .starts_with('('))
            return {fixes::addingAfter({name.file, name.begin, name.end + 1}, parameter)};
    }
    return {};
}

/// For `time.dt` in code that does not take `Time time`.
void adviseOnMissingParameter(Suggestion& suggestion, Body& body, const syntax::Name& name)
{
    syntax::Name typeName = name;
    if (!ascii::isLower(typeName.text.front()) || (!body.routine && !body.function))
        return;
    typeName.text.front() = ascii::toUpper(typeName.text.front());
    for (const Entry* entry : findEntries(body.context, body.site, {&typeName, 1}, Wanted::Type)) {
        const TypeSymbol* type = entry->type;
        if (type &&
            (type->isComponent() || type->role == TypeRole::Singleton || type->role == TypeRole::Input ||
             type->type == &worldType() || type->isPrelude("Devices"))) {
            const std::string parameter = typeName.text + ' ' + name.text;
            return suggestion.insist(fmt::format("take '{}' as a parameter", parameter),
                                     fixesThatTake(body, parameter));
        }
    }
}

} // namespace

void reportUnknownValue(Body& body, const syntax::Name& name)
{
    Suggestion nearby(body.context, name.text);
    if (body.owner) {
        for (const Field& field : body.owner->type->fields)
            nearby.consider(field.name);
    }
    if (nearby.isWorthSeeking()) {
        for (const code::Variable* variable : body.locals.inSight())
            nearby.consider(variable->name);
        if (const code::Variable* holder = body.locals.findWithField(name.text))
            nearby.insist(fmt::format("did you mean '{}.{}'?", holder->name, name.text),
                          {fixes::replacing(name.range, holder->name + '.' + name.text)});
        else if (!nearby.hasMatch() && body.overwritten.begin == name.range.begin &&
                 body.overwritten.end == name.range.end)
            nearby.insist(fmt::format("to declare it, write 'var {} = ...'", name.text),
                          {fixes::addingBefore(name.range, "var ")});
        else if (!nearby.hasMatch())
            adviseOnMissingParameter(nearby, body, name);
    }
    reportUnknownName(body.context, body.site, {&name, 1}, Wanted::Value, std::move(nearby));
}

void adviseOnUnknownMember(Diagnostic& diagnostic, const Body& body, const Type& type,
                           const syntax::Name& name, Suggestion& members)
{
    adviseOnForeignName(members, type.name, name);
    if (type.isEntity() && body.owner && body.owner->memberIndexes.contains(name.text))
        members.insist(fmt::format("'this' is the entity; write the field as plain '{}'", name.text));
    if (type.isEntity()) {
        members.advise(
            diagnostic,
            "an entity is only a handle; take its component as a parameter, or use 'world.Get<T>(entity)'");
    } else {
        members.advise(diagnostic,
                       &type == &queryType() ? "go through a query with 'foreach'" : members.choices());
    }
}

} // namespace tidepool::checker
