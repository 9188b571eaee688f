#include "core/lang/check/declarations/relationships.h"

#include "core/lang/check/declarations/attributes.h"
#include "core/lang/check/problems/relationship_problems.h"

namespace tidepool::checker {
namespace {

RelationshipTraits readTraits(Context& context, std::span<const syntax::Attribute> attributes)
{
    RelationshipTraits traits{.isExclusive = hasAttribute(attributes, "Exclusive"),
                              .isSparse = hasAttribute(attributes, "Sparse"),
                              .hasReverseIndex = hasAttribute(attributes, "ReverseIndex"),
                              .cascadesDelete = hasAttribute(attributes, "CascadeDelete"),
                              .isTransient = hasAttribute(attributes, "Transient")};
    if (!traits.isValid()) {
        context.report(problem::cascadeNeedsMore, findAttribute(attributes, "CascadeDelete")->range,
                       traits.isExclusive       ? "[ReverseIndex]"
                       : traits.hasReverseIndex ? "[Exclusive]"
                                                : "[Exclusive] and [ReverseIndex]");
        // Its uses are checked as it was meant.
        traits.isExclusive = traits.hasReverseIndex = true;
    }
    return traits;
}

} // namespace

void declareRelationship(Context& context, TypeSymbol& relationship)
{
    static const syntax::RecordDecl::Member target{
        .documentation = "The entity that the edge points at. To change it, add another edge.",
        .node = syntax::FieldDecl{.name = {"target"}}};
    context.program.components[relationship.id].relationship =
        readTraits(context, relationship.declaration->attributes);
    relationship.memberIndexes["target"] = 0;
    relationship.fields.push_back(&target);
}

bool refuseMemberNamedTarget(Context& context, const TypeSymbol& owner, const syntax::Name& name)
{
    if (!owner.isRelationship() || name.text != "target")
        return false;
    context.report(problem::targetDeclared, name.range, owner.type->name);
    return true;
}

const RelationshipTraits& traitsOf(const Context& context, const TypeSymbol& relationship)
{
    return *context.program.components[relationship.id].relationship;
}

} // namespace tidepool::checker
