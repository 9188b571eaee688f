#include "core/lang/check/declarations/type_names.h"

#include "core/lang/check/declarations/constants.h"
#include "core/lang/check/declarations/records.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/grids/grids.h"
#include "core/lang/check/names/lookup.h"
#include "core/lang/check/optionals/wrappers.h"
#include "core/lang/check/problems/declaration_problems.h"
#include "core/lang/check/problems/optional_problems.h"
#include "core/lang/check/problems/type_problems.h"

namespace tidepool::checker {
namespace {

constexpr std::int64_t longestArray = 4096;

/// A container holds its elements elsewhere, so it needs only their name. That is what lets a
/// struct hold a list of itself.
enum class Need : std::uint8_t { Name, Layout };

const Type& resolveTypeName(Body& body, const syntax::TypeName& name, Need need);

const Type& resolveAlias(Context& context, TypeSymbol& alias, SourceRange usedAt)
{
    const auto& declaration = std::get<syntax::AliasDecl>(alias.declaration->node);
    if (alias.shape == Progress::Underway) {
        context.report(problem::dependsOnItself, usedAt, declaration.name.text);
        return invalidType();
    }
    if (alias.shape == Progress::NotStarted) {
        const Descent descent(context, usedAt);
        Body body(context, alias.site);
        alias.shape = Progress::Underway;
        alias.type =
            descent.isTooDeep() ? &invalidType() : &resolveTypeName(body, declaration.type, Need::Name);
        alias.shape = Progress::Done;
    }
    return *alias.type;
}

const Type& typeOfSymbol(Context& context, TypeSymbol& symbol, SourceRange usedAt, Need need)
{
    const Type& type = symbol.role == TypeRole::Alias ? resolveAlias(context, symbol, usedAt) : *symbol.type;
    return need == Need::Name || layOut(context, type, usedAt) ? type : invalidType();
}

const Type& requireValueType(Context& context, const Type& type, SourceRange range)
{
    if (type.kind != TypeKind::Opaque || isInvalid(type))
        return type;
    context.report(problem::notAValueType, range, type.name);
    return invalidType();
}

const Type& requireStorable(Context& context, const Type& type, SourceRange range)
{
    if (type.kind == TypeKind::Optional) {
        context.report(problem::badOptional, range, "an element of a container",
                       "put the optional in a struct");
        return invalidType();
    }
    const TypeSymbol* symbol = context.symbols.of(type);
    if (!symbol || symbol->role <= TypeRole::Struct)
        return requireValueType(context, type, range);
    context.report(problem::notStorable, range, type.name, describe(symbol->role));
    return invalidType();
}

const Type& resolveOptional(Context& context, const Type& type, SourceRange range)
{
    if (type.kind == TypeKind::Optional) {
        context.report(problem::badOptional, range, "an optional", "drop the '?'");
        return invalidType();
    }
    return isInvalid(requireValueType(context, type, range)) ? invalidType()
                                                             : context.program.types.optionalOf(type);
}

/// How many type arguments the container of that name takes; 0 if there is none.
std::size_t containerArity(const syntax::QualifiedName& name)
{
    const std::string& text = name.parts.front().text;
    if (name.parts.size() > 1)
        return 0;
    return text == "Map" ? 2 : text == "List" || text == "Set" || gridAxesNamed(text) > 0 ? 1 : 0;
}

const Type& resolveContainer(Body& body, const syntax::TypeName& name)
{
    Context& context = body.context;
    const std::string& container = name.name.parts.front().text;
    if (name.arguments.size() != containerArity(name.name)) {
        context.report(problem::containerArguments, name.range, container,
                       container == "Map" ? "string, int" : "int");
        return invalidType();
    }
    if (const std::uint32_t axes = gridAxesNamed(container); axes > 0) {
        const syntax::TypeName& cell = name.arguments.front();
        return resolveGrid(context, resolveStoredType(body, cell), axes, cell.range);
    }
    std::vector<const Type*> arguments;
    for (const syntax::TypeName& argument : name.arguments) {
        arguments.push_back(
            &requireStorable(context, resolveTypeName(body, argument, Need::Name), argument.range));
        if (isInvalid(*arguments.back()))
            return invalidType();
    }
    TypeTable& types = context.program.types;
    const Type& first = *arguments.front();
    if (container == "List")
        return types.listOf(first);
    if (!isKeyType(first)) {
        context.report(problem::badKeyType, name.arguments.front().range, first.name);
        return invalidType();
    }
    return container == "Set" ? types.setOf(first) : types.mapOf(first, *arguments.back());
}

const Type& resolveWithoutSuffixes(Body& body, const syntax::TypeName& name, Need need)
{
    Context& context = body.context;
    const Path path = name.name.parts;
    if (const Type* bound = path.size() == 1 ? body.findTypeParameter(path.front().text) : nullptr)
        return *bound;
    if (containerArity(name.name) > 0 &&
        (!name.arguments.empty() || findEntries(context, body.site, path, Wanted::Type).empty()))
        return resolveContainer(body, name);

    const Entry* entry = resolveName(context, body.site, path, Wanted::Type);
    if (!entry)
        return invalidType();
    if (!name.arguments.empty()) {
        context.report(problem::unexpectedTypeArguments, name.range, name.name.text());
        return invalidType();
    }
    return typeOfSymbol(context, *entry->type, name.range, need);
}

const Type& resolveArray(Body& body, const syntax::TypeName& name, const Type& innermost)
{
    const Type* type = &requireStorable(body.context, innermost, name.name.range);
    std::int64_t total = 1;
    for (const Type* inner = type; inner->kind == TypeKind::Array; inner = inner->element)
        total *= inner->length;
    for (auto written = name.lengths.rbegin(); written != name.lengths.rend(); ++written) {
        const std::optional<int> length = evaluateInt(body, **written, "an array's length");
        if (!length || isInvalid(*type))
            return invalidType();
        total *= *length;
        if (total < 1 || total > longestArray) {
            body.context.report(problem::badArrayLength, (*written)->range, total, longestArray);
            return invalidType();
        }
        if (std::uint64_t{type->size} * static_cast<std::uint64_t>(*length) > largestValue) {
            body.context.report(problem::typeTooLarge, name.range, body.context.quote(name.range),
                                largestValue >> 20, mostFields);
            return invalidType();
        }
        type = &body.context.program.types.arrayOf(*type, static_cast<std::uint32_t>(*length));
    }
    return *type;
}

/// The parser limits what is written in one place, but each alias can add to the one before.
bool nestsTooDeep(const Type& type)
{
    int depth = 0;
    for (const Type* inner = type.element; inner; inner = inner->element)
        ++depth;
    return depth > syntax::maxNesting;
}

const Type& resolveTypeName(Body& body, const syntax::TypeName& name, Need need)
{
    const bool isInPlace = name.isOptional || !name.lengths.empty();
    const Type* type = &resolveWithoutSuffixes(body, name, isInPlace ? Need::Layout : need);
    if (!name.lengths.empty())
        type = &resolveArray(body, name, *type);
    if (nestsTooDeep(*type)) {
        body.context.report(problem::typeTooDeep, name.range, syntax::maxNesting);
        return invalidType();
    }
    return name.isOptional ? resolveOptional(body.context, *type, name.range) : *type;
}

} // namespace

const Type& resolveType(Body& body, const syntax::TypeName& name)
{
    return resolveTypeName(body, name, Need::Layout);
}

const Type& resolveValueType(Body& body, const syntax::TypeName& name)
{
    return requireValueType(body.context, resolveType(body, name), name.range);
}

const Type& resolveStoredType(Body& body, const syntax::TypeName& name)
{
    const Type& type = resolveType(body, name);
    return isInvalid(requireStorable(body.context, *withoutOptional(&type), name.range)) ? invalidType()
                                                                                         : type;
}

const Type& typeOf(Context& context, TypeSymbol& symbol, SourceRange usedAt)
{
    return typeOfSymbol(context, symbol, usedAt, Need::Layout);
}

} // namespace tidepool::checker
