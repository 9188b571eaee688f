#include "core/lang/check/assets/sampling.h"

#include "core/lang/check/declarations/attributes.h"
#include "core/lang/check/declarations/constants.h"
#include "core/lang/check/declarations/records.h"
#include "core/lang/check/problems/asset_problems.h"

#include <array>

namespace tidepool::checker {
namespace {

/// In the order of the fields of `Texture` that follow its image.
constexpr std::array<std::string_view, 2> samplingAttributes{"Filter", "Wrap"};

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

void refuseSampling(Context& context, std::span<const syntax::Attribute> attributes, const Type& type)
{
    for (const std::string_view name : samplingAttributes) {
        if (const syntax::Attribute* attribute = findAttribute(attributes, name);
            attribute && !isInvalid(type))
            context.report(problem::misplacedSampling, attribute->range, name, type.name);
    }
}

} // namespace tidepool::checker
