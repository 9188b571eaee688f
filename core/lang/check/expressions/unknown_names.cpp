#include "core/lang/check/expressions/unknown_names.h"

#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/names/foreign_names.h"
#include "core/lang/check/names/lookup.h"

namespace tidepool::checker {
namespace {

/// For `time.dt` in code that does not take `Time time`.
std::string adviceForMissingParameter(Body& body, const syntax::Name& name)
{
    syntax::Name typeName = name;
    if (typeName.text.front() < 'a' || typeName.text.front() > 'z' || (!body.routine && !body.function))
        return {};
    typeName.text.front() = static_cast<char>(typeName.text.front() - 'a' + 'A');
    for (const Entry* entry : findEntries(body.context, body.site, {&typeName, 1}, Wanted::Type)) {
        const TypeSymbol* type = entry->type;
        if (type &&
            (type->isComponent() || type->role == TypeRole::Singleton || type->role == TypeRole::Input ||
             type->type == &worldType() || type->isPrelude("Devices")))
            return fmt::format("take '{} {}' as a parameter", typeName.text, name.text);
    }
    return {};
}

} // namespace

void reportUnknownValue(Body& body, const syntax::Name& name)
{
    Suggestion nearby(body.context, name.text);
    body.locals.offerTo(nearby);
    if (body.owner) {
        for (const Field& field : body.owner->type->fields)
            nearby.consider(field.name);
    }
    if (nearby.isWorthSeeking()) {
        if (const code::Variable* holder = body.locals.findWithField(name.text))
            nearby.insist(fmt::format("did you mean '{}.{}'?", holder->name, name.text));
        else if (!nearby.hasMatch() && body.overwritten.begin == name.range.begin &&
                 body.overwritten.end == name.range.end)
            nearby.insist(fmt::format("to declare it, write 'var {} = ...'", name.text));
        else if (!nearby.hasMatch())
            nearby.insist(adviceForMissingParameter(body, name));
    }
    reportUnknownName(body.context, body.site, {&name, 1}, Wanted::Value, std::move(nearby));
}

std::string adviceForUnknownMember(const Body& body, const Type& type, std::string_view name,
                                   const Suggestion& members)
{
    if (const std::string_view advice = adviceForForeignName(type.name, name); !advice.empty())
        return std::string(advice);
    if (isEntity(type) && body.owner && body.owner->memberIndexes.contains(name))
        return fmt::format("'this' is the entity; write the field as plain '{}'", name);
    if (isEntity(type)) {
        return members.hint(
            "an entity is only a handle; take its component as a parameter, or use 'world.Get<T>(entity)'");
    }
    return members.hint(&type == &queryType() ? "go through a query with 'foreach'" : members.choices());
}

} // namespace tidepool::checker
