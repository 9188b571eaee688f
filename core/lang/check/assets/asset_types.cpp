#include "core/lang/check/assets/asset_types.h"

#include "core/lang/check/declarations/type_names.h"
#include "core/lang/check/problems/asset_problems.h"

namespace tidepool::checker {
namespace {

bool isPreludeType(const Context& context, const Type& type, std::string_view name)
{
    const TypeSymbol* symbol = context.symbols.of(type);
    return symbol && symbol->declaration && symbol->isPrelude(name);
}

std::optional<AssetKind> kindOfFile(const Context& context, const Type& type)
{
    if (isPreludeType(context, type, "Texture"))
        return AssetKind::Texture;
    if (isPreludeType(context, type, "Clip"))
        return AssetKind::Clip;
    if (type.kind == TypeKind::Text)
        return AssetKind::Text;
    if (type.kind == TypeKind::List && type.element->kind == TypeKind::Byte)
        return AssetKind::Bytes;
    if (type.kind == TypeKind::Grid && type.key->length == 2 && type.element->kind == TypeKind::Color)
        return AssetKind::Grid;
    return std::nullopt;
}

} // namespace

std::optional<AssetType> resolveAssetType(Body& body, const syntax::TypeName& written)
{
    Context& context = body.context;
    const Type& whole = resolveValueType(body, written);
    if (isInvalid(whole))
        return std::nullopt;
    if (const std::optional<AssetKind> kind = kindOfFile(context, whole))
        return AssetType{&whole, &whole, *kind};

    const bool isCollection =
        whole.kind == TypeKind::List || (whole.kind == TypeKind::Map && whole.key->kind == TypeKind::Text);
    const Type& item = isCollection ? *whole.element : whole;
    if (const std::optional<AssetKind> kind = kindOfFile(context, item))
        return AssetType{&whole, &item, *kind};
    if (isPreludeType(context, item, "Font"))
        context.reportUnsupported(written.range, "a font asset");
    else
        context.report(problem::badAssetType, written.range, whole.name);
    return std::nullopt;
}

void markAssetHandles(Context& context)
{
    for (const TypeSymbol& symbol : context.symbols.types) {
        if (symbol.role == TypeRole::Struct && (symbol.isPrelude("Texture") || symbol.isPrelude("Clip")))
            symbol.draft->isAssetHandle = true;
    }
}

} // namespace tidepool::checker
