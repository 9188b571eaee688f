#include "core/lang/check/assets/sampling.h"

#include "core/ecs/values/traversal.h"
#include "core/lang/check/declarations/attributes.h"
#include "core/lang/check/declarations/constants.h"
#include "core/lang/check/declarations/records.h"
#include "core/lang/check/expressions/build.h"
#include "core/lang/check/problems/asset_problems.h"

#include <algorithm>
#include <array>

namespace tidepool::checker {
namespace {

/// In the order of the fields of `Texture` that follow its image.
constexpr std::array<std::string_view, 2> samplingAttributes{"Filter", "Wrap"};

/// Whether `container` is the asset's value, or one of its files.
bool isPartOfAsset(const Value& container, const ConstantSymbol& asset)
{
    if (!asset.declaration->isAsset || !asset.value.type())
        return false;
    const std::vector<HeapObject*> parts = containersIn(asset.value.view());
    return std::ranges::find(parts, objectAt(container.bytes())) != parts.end();
}

} // namespace

Value blankTexture(Body& body, std::span<const syntax::Attribute> attributes)
{
    const Type& type = *body.context.symbols.prelude.find("Texture")->type->type;
    resolveDefaults(body.context, type, {});
    Value texture = Value::defaultOf(type);
    for (std::size_t field = 1; const std::string_view name : samplingAttributes) {
        if (const syntax::Attribute* attribute = findAttribute(attributes, name)) {
            const Value choice = evaluateAs(body, *attribute->arguments.front().value,
                                            *type.fields[field].type, "an attribute's argument");
            if (choice.type())
                texture.setField(field, choice.view());
        }
        ++field;
    }
    return texture;
}

void applySampling(Body& body, std::span<const syntax::Attribute> attributes, Field& field)
{
    if (field.type->kind == TypeKind::Grid)
        field.attributes.sampling = blankTexture(body, attributes);
    else
        refuseSampling(body.context, attributes, *field.type);
}

Value blankTextureOfGrid(Body& body, const code::Expr& grid)
{
    if (const auto* field = std::get_if<code::FieldRef>(&grid.node)) {
        if (const Value& blank = field->base->type->fields[field->field].attributes.sampling; blank.type())
            return blank;
    } else if (const auto* element = std::get_if<code::Element>(&grid.node)) {
        return blankTextureOfGrid(body, *element->container);
    } else if (const Value* constant = constantOf(grid); constant && grid.type->isOnHeap()) {
        for (const ConstantSymbol& asset : body.context.symbols.constants) {
            if (isPartOfAsset(*constant, asset)) {
                Body declaration(body.context, asset.site);
                return blankTexture(declaration, *asset.attributes);
            }
        }
    }
    return blankTexture(body, {});
}

void refuseSampling(Context& context, std::span<const syntax::Attribute> attributes, const Type& type)
{
    for (const std::string_view name : samplingAttributes) {
        if (const syntax::Attribute* attribute = findAttribute(attributes, name);
            attribute && !isInvalid(type))
            context.report(problem::misplacedSampling, attribute->range, name, type.name);
    }
}

} // namespace tidepool::checker
