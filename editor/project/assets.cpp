#include "editor/project/assets.h"

#include "core/authoring/files/basics.h"
#include "core/authoring/files/image_lines.h"
#include "core/authoring/refusal.h"
#include "core/authoring/scenes/scene_files.h"
#include "core/base/file_names.h"
#include "core/lang/assets/asset_error.h"
#include "core/lang/assets/assets.h"
#include "core/lang/packages/source_folder.h"
#include "editor/project/documents.h"
#include "editor/widgets/wording.h"

#include <QDir>
#include <QImageReader>
#include <QUrl>

#include <algorithm>

namespace tidepool {
namespace {

/// The default of Basics.Sprite.
constexpr qreal pixelsPerUnit = 100;
constexpr int longestPictureSide = 256;

std::string assetNameFor(const authoring::SceneReader& reader, const std::filesystem::path& file,
                         const std::set<std::string>& taken = {})
{
    const std::string stem = file.stem().string();
    std::string name = authoring::unusedName(reader, stem, "image");
    for (int number = 2; taken.contains(name) || reader.vocabulary().declares("Basics." + name); ++number)
        name = authoring::unusedName(reader, stem + std::to_string(number), "image");
    return name;
}

/// Empty if the file has none.
std::string assetOf(const authoring::SceneReader& reader, const std::filesystem::path& file)
{
    const std::vector<authoring::ImageLine> lines = authoring::findImageLines(reader);
    const auto line = std::ranges::find(lines, file, &authoring::ImageLine::file);
    return line == lines.end() ? std::string() : line->asset;
}

/// Where the game has the file, or will have it once it is imported.
std::filesystem::path homeOf(const Documents& documents, const std::filesystem::path& file)
{
    const std::filesystem::path within = file.lexically_relative(documents.folder());
    if (!within.empty() && *within.begin() != "..")
        return file;
    std::string stem = file.stem().string();
    std::ranges::replace_if(
        stem, [](char c) { return c == '*' || c == '?' || c == '\\' || (c >= 0 && c < ' '); }, '_');
    for (int number = 1;; ++number) {
        std::filesystem::path home =
            documents.folder() / "images" /
            fmt::format("{}{}{}", stem, number == 1 ? "" : std::to_string(number), file.extension().string());
        std::error_code ignored;
        if (!std::filesystem::exists(std::filesystem::symlink_status(home, ignored)) ||
            haveSameBytes(file, home))
            return home;
    }
}

} // namespace

bool isImageFile(const std::filesystem::path& file)
{
    return hasExtension(file, ".png") || hasExtension(file, ".jpg") || hasExtension(file, ".jpeg");
}

std::vector<std::filesystem::path> localFilesIn(const QMimeData& data)
{
    std::vector<std::filesystem::path> files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            files.push_back(toPath(url.toLocalFile()).lexically_normal());
    }
    return files;
}

bool haveSameBytes(const std::filesystem::path& first, const std::filesystem::path& second)
try {
    return readAssetFile(first) == readAssetFile(second);
} catch (const AssetError&) {
    return false;
}

std::vector<GameImage> imagesOf(const Documents& documents)
{
    std::vector<GameImage> images;
    std::set<std::filesystem::path> declared;
    for (const auto& [asset, file] : authoring::findImageLines(documents.reader())) {
        images.push_back({file, asset});
        declared.insert(file);
    }
    try {
        // The folder around a game of one file is not the game's.
        for (const auto& file : documents.isSingleFile() ? std::vector<std::filesystem::path>()
                                                         : findSourceFiles(documents.game(), isImageFile)) {
            if (!declared.contains(file))
                images.push_back({file, {}});
        }
    } catch (const std::filesystem::filesystem_error&) {
        // Documents::readError tells of a folder that cannot be read.
        return images;
    }
    std::ranges::stable_sort(images, {}, [](const GameImage& image) { return image.file.filename(); });
    return images;
}

std::string declareImage(authoring::SceneWriter& writer, const std::filesystem::path& game,
                         const std::filesystem::path& file)
{
    const std::string asset = assetOf(writer.reader(), file);
    return asset.empty() ? authoring::addImageLine(writer, game, assetNameFor(writer.reader(), file), file)
                         : asset;
}

std::filesystem::path importImage(const Documents& documents, const std::filesystem::path& file)
{
    const std::string name = file.filename().string();
    if (!isImageFile(file))
        throw authoring::Refusal("{} is not a PNG or JPEG image.", name);
    try {
        decodeImage(readAssetFile(file));
    } catch (const AssetError& error) {
        throw authoring::Refusal("Cannot use {}: {}.", name, error.what());
    }
    std::filesystem::path home = homeOf(documents, file);
    if (QFileInfo::exists(pathText(home)))
        return home;
    QDir().mkpath(pathText(home.parent_path()));
    // It copies through a temporary file, and never over another.
    if (QFile original(pathText(file)); !original.copy(pathText(home)))
        throw authoring::Refusal("Cannot copy {} into the game: {}.", name,
                                 original.errorString().toStdString());
    return home;
}

Placeable spriteOf(const Documents& documents, const GameImage& image, std::set<std::string>& taken)
{
    const authoring::SceneReader& reader = documents.reader();
    const std::filesystem::path home = image.asset.empty() ? homeOf(documents, image.file) : image.file;
    std::string asset = image.asset.empty() && home != image.file ? assetOf(reader, home) : image.asset;
    if (asset.empty())
        asset = *taken.insert(assetNameFor(reader, home, taken)).first;

    // The entity's name differs from the asset's, which it would otherwise be taken for.
    std::string name(lastPartOf(asset));
    name = name.front() >= 'a' && name.front() <= 'z'
               ? static_cast<char>(name.front() - 'a' + 'A') + name.substr(1)
               : name + "Sprite";

    const auto prepare = [&documents, file = image.file, asset](authoring::SceneWriter& writer) {
        authoring::addBasics(writer, documents.game());
        const std::vector<authoring::ImageLine> lines = authoring::findImageLines(writer.reader());
        if (std::ranges::count(lines, asset, &authoring::ImageLine::asset) > 0)
            return;
        authoring::addImageLine(writer, documents.game(), std::string(lastPartOf(asset)),
                                importImage(documents, file));
    };
    return {toQString(name), authoring::basicEntityText(reader, name, "Sprite", "image = " + asset), prepare};
}

void readPicture(const std::filesystem::path& file, QImage& picture, QRectF& extent)
{
    QImageReader reader(pathText(file));
    reader.setDecideFormatFromContent(true);
    const QSize pixels = reader.size();
    if (std::max(pixels.width(), pixels.height()) > longestPictureSide)
        reader.setScaledSize(
            pixels.scaled(longestPictureSide, longestPictureSide, Qt::KeepAspectRatio).expandedTo({1, 1}));
    if (!reader.read(&picture))
        return;
    const QSizeF size = QSizeF(pixels) / pixelsPerUnit;
    extent = {QPointF(-size.width() / 2, -size.height() / 2), size};
}

} // namespace tidepool
