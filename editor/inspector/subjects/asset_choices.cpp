#include "editor/inspector/subjects/asset_choices.h"

#include "core/lang/assets/assets.h"
#include "editor/project/assets.h"
#include "editor/project/documents.h"
#include "editor/theme/icons.h"
#include "editor/widgets/wording.h"

#include <QPainter>
#include <QPixmapCache>

namespace tidepool {
namespace {

constexpr int assetThumbnailSide = 72;

/// Square, so that the names beside thumbnails line up.
QPixmap assetThumbnailOf(const QImage& image)
{
    QPixmap square(assetThumbnailSide, assetThumbnailSide);
    square.fill(Qt::transparent);
    if (image.isNull())
        return square;
    const bool isPixelArt = std::max(image.width(), image.height()) < assetThumbnailSide;
    const QImage fitted = image.scaled(square.size(), Qt::KeepAspectRatio,
                                       isPixelArt ? Qt::FastTransformation : Qt::SmoothTransformation);
    QPainter(&square).drawImage((square.width() - fitted.width()) / 2,
                                (square.height() - fitted.height()) / 2, fitted);
    return square;
}

} // namespace

Referent assetChoiceFor(const Program& program, const NamedAsset& asset)
{
    Referent choice{.name = toQString(asset.name), .edit = {.change = setTo(asset.handle)}};
    const auto id = asset.handle.view().as<AssetId>();
    const auto found = program.assets->images.find(id);
    if (found == program.assets->images.end()) {
        choice.icon = icon(program.assets->clips.contains(id) ? "volume-up" : "image");
        return choice;
    }
    const Image& image = *found->second;
    const QString key = QString("asset %1 %2").arg(program.assets->digest).arg(choice.name);
    QPixmap thumbnail;
    if (!QPixmapCache::find(key, &thumbnail)) {
        thumbnail = assetThumbnailOf(QImage(reinterpret_cast<const uchar*>(image.pixels.data()), image.width,
                                            image.height, QImage::Format_RGBA8888_Premultiplied));
        QPixmapCache::insert(key, thumbnail);
    }
    choice.icon = thumbnail;
    choice.detail = QString("%1 × %2 pixels").arg(image.width).arg(image.height);
    return choice;
}

std::vector<Referent> undeclaredImageChoices(const Documents& documents)
{
    std::vector<Referent> choices;
    for (const GameImage& image : imagesOf(documents)) {
        if (!image.asset.empty())
            continue;
        // The asset has no name until it is declared.
        const auto name = std::make_shared<std::string>();
        FieldEdit edit{
            .change = [name](const Former& former) { return Replacement{Value(former.value), *name}; },
            .prepare = [name, game = documents.game(), file = image.file](
                           authoring::SceneWriter& writer) { *name = declareImage(writer, game, file); }};
        choices.push_back({pathText(image.file.filename()),
                           "Choosing it declares an asset for " +
                               pathText(image.file.lexically_relative(documents.folder())) + '.',
                           assetThumbnailOf(QImage(pathText(image.file))), std::move(edit)});
    }
    return choices;
}

} // namespace tidepool
