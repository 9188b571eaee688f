#include "core/lang/check/assets/asset_declarations.h"

#include "core/base/hasher.h"
#include "core/ecs/values/list.h"
#include "core/ecs/values/map.h"
#include "core/ecs/values/text.h"
#include "core/lang/assets/asset_error.h"
#include "core/lang/check/assets/asset_values.h"
#include "core/lang/check/assets/sampling.h"
#include "core/lang/check/declarations/constants.h"
#include "core/lang/check/declarations/records.h"
#include "core/lang/check/expressions/plain_names.h"
#include "core/lang/check/names/lookup.h"
#include "core/lang/check/problems/asset_problems.h"

namespace tidepool::checker {
namespace {

std::optional<AssetPath> resolveAssetPath(Body& body, const syntax::Expr& written)
{
    Context& context = body.context;
    const Value value = evaluateAs(body, written, builtin::type(TypeKind::Text), "an asset's path");
    if (!value.type())
        return std::nullopt;
    const std::string_view path = viewOfText(value.bytes());
    if (path.starts_with("http://") || path.starts_with("https://")) {
        context.reportUnsupported(written.range, "an asset from the web");
    } else if (path.empty()) {
        context.report(problem::badAssetPath, written.range, "cannot be empty");
    } else if (path.find('\\') != std::string_view::npos) {
        context.report(problem::badAssetPath, written.range, "has forward slashes");
    } else if (path.starts_with('/')) {
        context.report(problem::badAssetPath, written.range, "cannot be absolute");
    } else {
        return AssetPath{(*context.program.sources)[written.range.file].path().parent_path(),
                         std::filesystem::path(path).lexically_normal().generic_string()};
    }
    return std::nullopt;
}

void reportMissingFile(Context& context, Diagnostics& diagnostics, const AssetPath& path, SourceRange range)
{
    if (path.isGlob()) {
        diagnostics.report(problem::emptyGlob, range, path.pattern);
        return;
    }
    Suggestion suggestion(context, path.pattern);
    const AssetPath neighbours{path.folder, path.pattern.substr(0, path.pattern.rfind('/') + 1) + '*'};
    for (const std::string& file : neighbours.findFiles())
        suggestion.consider(file);
    diagnostics.report(problem::missingAssetFile, range, path.pattern).hint =
        suggestion.hint("the path starts at this file's folder");
}

/// From their headers, since decoding them until the memory is spent takes many seconds.
void requireRoomForImages(const Assets& assets, const std::filesystem::path& folder,
                          const std::vector<std::string>& files)
{
    std::size_t bytes = 0;
    for (const std::string& file : files) {
        try {
            bytes += decodedBytesOf(readAssetFile(folder / file));
        } catch (const AssetError&) {
            continue; // It is reported at its turn.
        }
        assets.requireRoomFor(bytes);
    }
}

/// Makes the value of one declaration, a file at a time.
class AssetBuilder {
public:
    AssetBuilder(Body& body, const ConstantSymbol& asset, const AssetType& type)
        : m_context(body.context),
          m_type(type),
          m_name(asset.site.space->qualify(asset.declaration->name.text)),
          m_whole(Value::zero(*type.whole))
    {
        resolveDefaults(m_context, *type.item, asset.declaration->type.range);
        m_blank = Value::zero(*type.item);
        if (type.kind == AssetKind::Texture)
            m_blank = blankTexture(body, *asset.attributes);
        else if (type.kind != AssetKind::Grid)
            refuseSampling(m_context, *asset.attributes, *type.whole);
    }

    /// Throws AssetError.
    void add(const std::filesystem::path& folder, const std::string& file)
    {
        Assets& assets = *m_context.program.assets;
        const std::string bytes =
            m_type.kind == AssetKind::Text ? readTextAsset(folder / file) : readAssetFile(folder / file);
        for (const std::string& part : {std::cref(file), std::cref(bytes)})
            assets.digest = hashBytes(std::as_bytes(std::span(part)), assets.digest);

        const std::string name = nameOfNext(file);
        store(name, file, valueOfFile(assets, m_type.kind, m_blank, name, bytes));
    }

    /// For an image.
    void addPlaceholder(const std::string& file)
    {
        const std::string name = nameOfNext(file);
        Value texture = m_blank;
        texture.setField(
            0,
            Value::of(builtin::type(TypeKind::Int), m_context.program.assets->addPlaceholder(name)).view());
        store(name, file, texture);
    }

    Value take() { return std::move(m_whole); }

private:
    /// As code would name it.
    std::string nameOfNext(const std::string& file) const
    {
        if (!m_type.takesManyFiles())
            return m_name;
        return m_type.whole->kind == TypeKind::Map
                   ? fmt::format("{}[\"{}\"]", m_name, file)
                   : fmt::format("{}[{}]", m_name, ListReader(m_whole.view()).count());
    }

    void store(const std::string& name, const std::string& file, const Value& item)
    {
        if (m_type.item->isAssetHandle)
            m_context.symbols.of(*m_type.item)->draft->assets.push_back({name, item});
        const Type& whole = *m_type.whole;
        if (!m_type.takesManyFiles()) {
            m_whole = item;
        } else if (whole.kind == TypeKind::List) {
            ListWriter(whole, m_whole.bytes()).add(item.bytes());
        } else {
            const Value key = Value::of(*whole.key, Text(file));
            assignValue(*m_type.item, MapWriter(whole, m_whole.bytes()).claim(key.bytes()), item.bytes());
        }
    }

    Context& m_context;
    AssetType m_type;
    std::string m_name;
    Value m_blank;
    Value m_whole;
};

/// Null if the expression is anything but the name of an asset.
const ConstantSymbol* assetNamedBy(Body& body, const syntax::Expr& written)
{
    const std::optional<syntax::QualifiedName> name = asDeclarationName(body, written);
    if (!name)
        return nullptr;
    const std::vector<const Entry*> entries =
        findEntries(body.context, body.site, name->parts, Wanted::Value);
    const ConstantSymbol* constant = entries.empty() ? nullptr : entries.front()->constant;
    return constant && constant->declaration->isAsset ? constant : nullptr;
}

} // namespace

Value loadAsset(Body& body, const ConstantSymbol& asset)
{
    Context& context = body.context;
    const syntax::Expr& written = *asset.declaration->value;
    const std::optional<AssetType> type = resolveAssetType(body, asset.declaration->type);
    const std::optional<AssetPath> path = type ? resolveAssetPath(body, written) : std::nullopt;
    if (!path)
        return {};
    context.program.assets->paths.push_back(*path);

    AssetBuilder builder(body, asset, *type);
    if (path->isGlob() && !type->takesManyFiles()) {
        context.report(problem::globForOneFile, written.range, path->pattern, type->whole->name);
        return {};
    }

    const bool isForgiven = type->kind == AssetKind::Texture && context.options.sceneDiagnostics;
    Diagnostics& diagnostics = isForgiven ? *context.options.sceneDiagnostics : context.diagnostics;
    const std::vector<std::string> files = path->findFiles();
    if (files.empty()) {
        reportMissingFile(context, diagnostics, *path, written.range);
        if (!isForgiven)
            return {};
        builder.addPlaceholder(path->pattern);
    }
    try {
        if (type->kind == AssetKind::Texture && files.size() > 1)
            requireRoomForImages(*context.program.assets, path->folder, files);
    } catch (const AssetError& error) {
        context.report(problem::unusableAssetFile, written.range, path->pattern, error.what());
        return {};
    }
    for (const std::string& file : files) {
        try {
            builder.add(path->folder, file);
        } catch (const AssetError& error) {
            diagnostics.report(problem::unusableAssetFile, written.range, file, error.what());
            if (!isForgiven)
                return {};
            builder.addPlaceholder(file);
        }
    }
    return builder.take();
}

bool refuseAssetDefault(Body& body, const syntax::Expr& written, const Field& field)
{
    const auto* element = std::get_if<syntax::IndexExpr>(&written.node);
    const ConstantSymbol* asset = assetNamedBy(body, element ? *element->base : written);
    if (!asset || (!element && field.type->kind != TypeKind::Grid))
        return false;
    body.context.report(element ? problem::assetElementAsDefault : problem::gridAssetAsDefault, written.range,
                        asset->declaration->name.text);
    return true;
}

} // namespace tidepool::checker
