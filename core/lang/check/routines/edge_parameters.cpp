#include "core/lang/check/routines/edge_parameters.h"

#include "core/lang/check/declarations/records.h"
#include "core/lang/check/declarations/relationships.h"
#include "core/lang/check/declarations/type_names.h"
#include "core/lang/check/expressions/edges.h"
#include "core/lang/check/expressions/members.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/names/answers.h"
#include "core/lang/check/names/indexing.h"
#include "core/lang/check/problems/relationship_problems.h"

namespace tidepool::checker {
namespace {

/// Takes the name of a singleton off the front of `path`, if fields follow it. Else gives null.
const TypeSymbol* takeSingleton(Body& body, Path& path)
{
    for (std::size_t length = 1; length < path.size(); ++length) {
        const std::vector<const Entry*> entries =
            findEntries(body.context, body.site, path.first(length), Wanted::Type);
        if (entries.empty() || !entries.front()->type)
            continue;
        const SourceRange range = rangeOf(path.first(length));
        const TypeSymbol* symbol =
            body.context.symbols.of(typeOf(body.context, *entries.front()->type, range));
        if (!symbol || symbol->role != TypeRole::Singleton || !layOut(body.context, *symbol->type, range))
            return nullptr;
        noteUse(body.context, path[length - 1], *entries.front(), Wanted::Type);
        path = path.subspan(length);
        return symbol;
    }
    return nullptr;
}

/// Follows `fields` from the singleton, and gives the type of the last. Null after a mistake.
const Type* followFields(Body& body, const Type& singleton, Path fields, code::FilterTarget& target)
{
    const Type* type = &singleton;
    for (const syntax::Name& name : fields) {
        answerField(body, *type, name.text);
        const std::optional<std::size_t> index = resolveField(body, *type, name);
        if (!index) {
            reportUnknownMember(body, *type, name);
            return nullptr;
        }
        const Field& field = type->fields[*index];
        if (field.attributes.local) {
            body.context.report(problem::filterTargetIsLocal, name.range, name.text);
            return nullptr;
        }
        if (type == &singleton)
            target.field = *index;
        target.offset += field.offset;
        target.text += '.' + field.name;
        type = field.type;
        if (isInvalid(*type))
            return nullptr;
    }
    return type;
}

std::optional<code::FilterTarget> resolveFilterTarget(Body& body, const syntax::Expr& written,
                                                      const TypeSymbol& relationship)
{
    Context& context = body.context;
    const std::string& name = relationship.type->name;
    const std::optional<syntax::QualifiedName> dotted = syntax::asQualifiedName(written);
    Path path = dotted ? Path(dotted->parts) : Path();
    const TypeSymbol* singleton = takeSingleton(body, path);
    if (!singleton) {
        if (dotted)
            answerType(context, body.site, path,
                       [](const TypeSymbol& type) { return type.role == TypeRole::Singleton; });
        context.report(problem::filterTargetForm, written.range, name, context.quote(written.range));
        return std::nullopt;
    }
    code::FilterTarget target{
        .singleton = SingletonId{singleton->id}, .text = singleton->type->name, .range = written.range};
    const Type* type = followFields(body, *singleton->type, path, target);
    const Type& wanted = entityType(usualWorldOf(relationship));
    if (type && type != &wanted)
        context.report(problem::filterTargetType, written.range, name, target.text, type->name, wanted.name);
    return type == &wanted ? std::optional(std::move(target)) : std::nullopt;
}

bool resolveTargetedFilter(Body& body, const syntax::Parameter& written, const TypeSymbol& component,
                           code::RoutineParameter& filter)
{
    const std::string& name = component.type->name;
    if (!component.isRelationship())
        body.context.report(problem::notARelationship, written.type.range, name, "drop the parentheses");
    else if (traitsOf(body.context, component).isSparse)
        body.context.report(problem::sparseTargetFilter, written.range, name);
    else
        filter.target = resolveFilterTarget(body, *written.target, component);
    if (filter.kind == code::RoutineParameter::Kind::Without)
        filter.kind = code::RoutineParameter::Kind::WithoutTarget;
    return filter.target.has_value();
}

} // namespace

bool resolveEdgeParameter(Body& body, const syntax::Parameter& written, const TypeSymbol& component,
                          code::RoutineParameter& parameter)
{
    if (written.target && !resolveTargetedFilter(body, written, component, parameter))
        return false;
    if (!component.isRelationship())
        return true;
    const bool isFilter = parameter.kind != code::RoutineParameter::Kind::Component;
    // Local entities have parents too, though no code can name such an edge.
    if (isFilter && component.isPrelude("ChildOf"))
        return true;
    if (!requireEdgesIn(body, component, parameter.world, written.range))
        return false;
    if (!isFilter && !traitsOf(body.context, component).isExclusive) {
        const std::string& name = component.type->name;
        body.context.report(
            problem::severalEdges, written.range, name, "pass",
            fmt::format("mark it [Exclusive], or write 'with {0}' and go through 'world.Edges<{0}>(this)'",
                        name));
        return false;
    }
    return !parameter.isMutable || requireEditableEdge(body.context, component, false, written.range);
}

bool haveSameTarget(const code::RoutineParameter& one, const code::RoutineParameter& other)
{
    if (!one.target || !other.target)
        return !one.target && !other.target;
    return one.target->singleton == other.target->singleton && one.target->offset == other.target->offset;
}

} // namespace tidepool::checker
