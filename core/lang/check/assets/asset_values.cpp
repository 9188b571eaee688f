#include "core/lang/check/assets/asset_values.h"

#include "core/base/utf8.h"
#include "core/ecs/values/grid.h"
#include "core/ecs/values/list.h"
#include "core/ecs/values/text.h"
#include "core/lang/assets/asset_error.h"

#include <algorithm>
#include <array>

namespace tidepool::checker {
namespace {

[[noreturn]] void refuseAsTooLarge(const Type& type)
{
    throw AssetError(fmt::format("it is too large for a '{}', which holds {} MiB", type.name,
                                 (type.kind == TypeKind::Text ? textByteLimit : containerByteLimit) >> 20));
}

Value handleWith(Value handle, AssetId id)
{
    handle.setField(0, Value::of(builtin::type(TypeKind::Int), id).view());
    return handle;
}

Value textOfFile(const Type& type, std::string_view bytes)
{
    if (bytes.size() > textByteLimit)
        refuseAsTooLarge(type);
    if (const std::size_t offset = std::min(findInvalidUtf8(bytes), bytes.find('\0'));
        offset < bytes.size()) {
        throw AssetError(fmt::format("line {} is not UTF-8 text; a 'List<byte>' takes any file",
                                     1 + std::ranges::count(bytes.substr(0, offset), '\n')));
    }
    return Value::of(type, Text(bytes));
}

Value bytesOfFile(Value list, std::string_view bytes)
{
    ListWriter writer(*list.type(), list.bytes());
    if (!writer.resize(static_cast<int>(bytes.size())))
        refuseAsTooLarge(*list.type());
    if (!bytes.empty())
        std::ranges::copy(std::as_bytes(std::span(bytes)), writer.element(0));
    return list;
}

Value gridOfImage(Assets& assets, Value grid, std::string_view fileBytes)
{
    using Channels = std::array<float, 4>;
    const std::size_t cellBytes = decodedBytesOf(fileBytes) / sizeof(Rgba8) * sizeof(Channels);
    if (cellBytes > containerByteLimit)
        refuseAsTooLarge(*grid.type());
    assets.spend(cellBytes);
    const Image image = decodeImage(fileBytes);
    GridWriter writer(*grid.type(), grid.bytes());
    writer.reset({image.width, image.height, 0});
    const auto level = [](std::uint8_t channel) { return static_cast<float>(channel) / 255; };
    for (int index = 0; const Rgba8& pixel : image.pixels) {
        std::byte* cell = writer.claim({index % image.width, index / image.width, 0});
        if (!cell)
            refuseAsTooLarge(*grid.type());
        const Channels color{level(pixel.r), level(pixel.g), level(pixel.b), level(pixel.a)};
        std::ranges::copy(std::as_bytes(std::span(color)), cell);
        ++index;
    }
    return grid;
}

} // namespace

Value valueOfFile(Assets& assets, AssetKind kind, Value blank, std::string_view name,
                  std::string_view fileBytes)
{
    switch (kind) {
    case AssetKind::Texture: return handleWith(std::move(blank), assets.addImage(name, fileBytes));
    case AssetKind::Clip: return handleWith(std::move(blank), assets.addClip(name, fileBytes));
    case AssetKind::Grid: return gridOfImage(assets, std::move(blank), fileBytes);
    case AssetKind::Text:
    case AssetKind::Bytes: break;
    }
    assets.spend(fileBytes.size());
    return kind == AssetKind::Text ? textOfFile(*blank.type(), fileBytes)
                                   : bytesOfFile(std::move(blank), fileBytes);
}

} // namespace tidepool::checker
