#include "core/lang/check/declarations/records.h"

#include "core/lang/check/assets/asset_declarations.h"
#include "core/lang/check/assets/sampling.h"
#include "core/lang/check/declarations/constants.h"
#include "core/lang/check/declarations/enums.h"
#include "core/lang/check/declarations/field_attributes.h"
#include "core/lang/check/declarations/local_fields.h"
#include "core/lang/check/declarations/type_names.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/names/collect_types.h"
#include "core/lang/check/optionals/wrappers.h"
#include "core/lang/check/problems/declaration_problems.h"

namespace tidepool::checker {
namespace {

const syntax::FieldDecl& fieldDeclaration(const TypeSymbol& record, std::size_t index)
{
    return std::get<syntax::FieldDecl>(record.fields[index]->node);
}

TypeSymbol* recordInPlace(const Context& context, const Type& type)
{
    const Type& stored = withoutArrays(*withoutOptional(&type));
    return stored.kind == TypeKind::Struct ? context.symbols.of(stored) : nullptr;
}

void resolveFields(Context& context, TypeSymbol& record)
{
    Body body(context, record.site);
    std::uint64_t size = 0;
    bool isTooLarge = false;
    for (std::size_t index = 0; index < record.fields.size(); ++index) {
        const syntax::FieldDecl& declaration = fieldDeclaration(record, index);
        const Type* type = record.isRelationship() && index == 0
                               ? &entityType(record.isLocal ? code::WorldKind::Local : code::WorldKind::Match)
                               : &resolveStoredType(body, declaration.type);
        const TypeSymbol* inner = recordInPlace(context, *type);
        const std::size_t weight = 1 + (inner ? inner->weight : 0);
        if (record.weight + weight > mostFields || size + type->size > largestValue) {
            isTooLarge = true;
            type = &invalidType();
        } else {
            record.weight += weight;
            size += type->size;
        }
        Field field{.name = declaration.name.text,
                    .type = type,
                    .documentation = record.fields[index]->documentation,
                    .declaredAt = declaration.name.range};
        applyBlendingAttributes(context, record.fields[index]->attributes, field);
        // No `Interpolate` may show views another target.
        field.attributes.snap |= record.isRelationship() && index == 0;
        applyLocalModifier(context, record, record.fields[index]->modifiers, field);
        record.draft->fields.push_back(std::move(field));
    }
    if (isTooLarge) {
        context.report(problem::typeTooLarge, record.type->declaredAt, record.type->name, largestValue >> 20,
                       mostFields);
        record.weight = 0;
        for (Field& field : record.draft->fields)
            field.type = &invalidType();
    }
    TypeTable::layOut(*record.draft);
}

void resolveFieldDefault(Context& context, TypeSymbol& record, std::size_t index)
{
    const syntax::FieldDecl& declaration = fieldDeclaration(record, index);
    Field& field = record.draft->fields[index];
    resolveDefaults(context, *field.type, declaration.type.range);

    Body body(context, record.site);
    body.owner = &record;
    applyBounds(body, record.fields[index]->attributes, field);
    applySampling(body, record.fields[index]->attributes, field);
    const syntax::Expr* written = declaration.defaultValue.get();
    if (!written || refuseAssetDefault(body, *written, field))
        return;
    if (field.type->isEntity() && !std::holds_alternative<syntax::DefaultExpr>(written->node))
        context.report(problem::entityDefault, written->range, field.name);
    else
        field.writtenDefault = evaluateAs(body, *written, *field.type, "a field's default");
}

bool isUnfitForCommands(const Type& type)
{
    const bool isBytes = type.kind == TypeKind::List && type.element->kind == TypeKind::Byte;
    return type.isOnHeap() && type.kind != TypeKind::Text && !isBytes;
}

void checkFieldsSuitRole(Context& context, const TypeSymbol& record)
{
    const bool isOfMatch = !record.isLocal && record.role > TypeRole::Component;
    for (std::size_t index = 0; index < record.fields.size(); ++index) {
        const Type& type = *record.type->fields[index].type;
        const SourceRange range = fieldDeclaration(record, index).type.range;
        if (isOfMatch && holdsLocalEntity(type))
            context.report(problem::localEntityInMatch, range, record.type->name);
        else if (record.role == TypeRole::Input && !type.isPlain)
            context.report(problem::badInputField, range, type.name);
        else if (record.role == TypeRole::Command && findWithin(type, isUnfitForCommands))
            context.report(problem::badCommandField, range, type.name);
    }
}

} // namespace

void checkTypes(Context& context)
{
    for (TypeSymbol& symbol : context.symbols.types) {
        if (symbol.role == TypeRole::Enum)
            resolveEnum(context, symbol);
        else if (symbol.declaration)
            typeOf(context, symbol, nameOf(symbol).range);
    }
    for (const TypeSymbol& symbol : context.symbols.types) {
        if (symbol.role >= TypeRole::Struct) {
            resolveDefaults(context, *symbol.type, symbol.type->declaredAt);
            checkFieldsSuitRole(context, symbol);
        }
    }
    if (context.program.input)
        inputHistory(context);
}

bool layOut(Context& context, const Type& type, SourceRange usedAt)
{
    TypeSymbol* record = type.kind == TypeKind::Struct ? context.symbols.of(type) : nullptr;
    if (!record || record->shape == Progress::Done)
        return true;
    if (record->shape == Progress::Underway) {
        context.report(problem::containsItself, usedAt, type.name);
        return false;
    }
    const Descent descent(context, usedAt);
    if (descent.isTooDeep())
        return false;
    record->shape = Progress::Underway;
    resolveFields(context, *record);
    record->shape = Progress::Done;
    return true;
}

bool resolveDefaults(Context& context, const Type& type, SourceRange usedAt)
{
    TypeSymbol* record = recordInPlace(context, type);
    if (!record || record->defaults == Progress::Done)
        return true;
    if (record->defaults == Progress::Underway) {
        context.report(problem::dependsOnItself, usedAt, record->type->name + " { }");
        return false;
    }
    const Descent descent(context, usedAt);
    if (descent.isTooDeep() || !layOut(context, *record->type, usedAt))
        return false;
    record->defaults = Progress::Underway;
    for (std::size_t index = 0; index < record->fields.size(); ++index)
        resolveFieldDefault(context, *record, index);
    record->defaults = Progress::Done;
    return true;
}

const Type& inputHistory(Context& context)
{
    std::optional<Program::Input>& input = context.program.input;
    if (!input)
        return invalidType();
    if (!input->history) {
        Type& history = context.program.types.declare(TypeKind::Struct, input->type->name + ".History");
        history.fields.push_back({.name = "now", .type = input->type});
        history.fields.push_back({.name = "previous", .type = input->type});
        TypeTable::layOut(history);
        input->history = &history;
    }
    return *input->history;
}

} // namespace tidepool::checker
