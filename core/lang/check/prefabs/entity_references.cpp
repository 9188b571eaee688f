#include "core/lang/check/prefabs/entity_references.h"

#include "core/ecs/values/handles.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/names/lookup.h"
#include "core/lang/check/problems/prefab_problems.h"

namespace tidepool::checker {
namespace {

ExprPtr makeAuthoredHandle(const AuthoredPlace& place, std::uint32_t entity, const Type* handle,
                           SourceRange range)
{
    std::optional<SourceRange>& matchReference = place.prefab.matchReference;
    if (handle && handle->kind == TypeKind::Entity && !matchReference)
        matchReference = range;
    const Type& type = handle ? *handle : entityType(code::WorldKind::Match);
    return makeConstant(Value::of(type, temporaryEntity(entity)), range);
}

bool meansSomethingElse(Body& body, Path path)
{
    return !findEntries(body.context, body.site, path.first(1), Wanted::Value).empty() ||
           !findEntries(body.context, body.site, path.first(1), Wanted::Owner).empty();
}

/// `owner` is the entity that the first `found` parts of the path lead to.
void reportUnknownEntity(Body& body, const AuthoredPlace& place, Path path, std::size_t found,
                         PrefabIndex::Node owner)
{
    const std::string& root = place.prefab.root->name.text;
    Suggestion suggestion(body.context, path[found].text);
    place.index.offerChildren(suggestion, owner);
    suggestion.advise(
        body.context.report(problem::unknownEntity, path[found].range,
                            found == 0 ? root : joined(path.first(found)), path[found].text),
        found == 0 && path.front().text == root
            ? "a path leaves out the prefab's own name, and only the root itself can name the root, as 'this'"
            : fmt::format("a path starts with a child of '{}', wherever it is written", root));
}

} // namespace

const Type* expectedHandle(const Type* expected)
{
    if (expected && expected->kind == TypeKind::Optional)
        expected = expected->element;
    return expected && expected->isEntity() ? expected : nullptr;
}

ExprPtr checkEntityReference(Body& body, const AuthoredPlace& place, const syntax::Expr& written,
                             const Type* expected)
{
    const Type* handle = expectedHandle(expected);
    if (std::holds_alternative<syntax::ThisExpr>(written.node))
        return makeAuthoredHandle(place, place.entity, handle, written.range);
    const std::optional<syntax::QualifiedName> name = syntax::asQualifiedName(written);
    if (!name)
        return nullptr;

    const Path path = name->parts;
    PrefabIndex::Node node{place.root};
    std::size_t found = 0;
    for (; found < path.size(); ++found) {
        const std::optional<PrefabIndex::Node> child = place.index.findChild(node, path[found].text);
        if (!child)
            break;
        node = *child;
    }
    if (found == path.size() && (handle || !meansSomethingElse(body, path)))
        return makeAuthoredHandle(place, place.index.entityOf(node), handle, written.range);
    if (!handle ||
        (found == 0 && !findEntries(body.context, body.site, path.first(1), Wanted::Value).empty()))
        return nullptr;
    // A broken prefab lacks some of the entities that were meant to be in it.
    if (!place.prefab.isBroken)
        reportUnknownEntity(body, place, path, found, node);
    return makeInvalid(written.range);
}

} // namespace tidepool::checker
