#pragma once

#include "editor/project/scene/placing.h"

// The images of a game. `game` is its folder, or its only file.

namespace tidepool {

class Documents;

struct GameImage {
    /// Absolute. A declared image's file may be missing.
    std::filesystem::path file;
    /// The qualified name of its `asset`; empty if it has none yet.
    std::string asset;

    bool operator==(const GameImage&) const = default;
};

/// Whether it is named as a PNG or a JPEG.
bool isImageFile(const std::filesystem::path& file);

/// Those that an `asset Texture` names, and the other images in the game's folder, by file name.
/// It reads the disk, so keep the result until the reader changes or Project::listingChanged.
std::vector<GameImage> imagesOf(const Documents& documents);

/// Gives the qualified name of the image's asset, and first writes its `asset` line if it has none.
/// The reader knows a new asset from the next Edit on.
std::string declareImage(authoring::SceneWriter& writer, const std::filesystem::path& game,
                         const std::filesystem::path& file);

/// Gives the file as the game has it. One from elsewhere is copied into `images`, under a name that is
/// free, unless the same bytes are there already. Throws authoring::Refusal if it is no usable image.
std::filesystem::path importImage(const Documents& documents, const std::filesystem::path& file);

/// A sprite that shows the image, which may be anywhere. Only placing it imports and declares the image.
/// It has no picture yet. `taken` holds the names of assets that are about to be declared, and gains this
/// one's.
Placeable spriteOf(const Documents& documents, const GameImage& image, std::set<std::string>& taken);

/// Fills in the picture and the extent of such a sprite, unless the file cannot be read. Any thread may call
/// it.
void readPicture(const std::filesystem::path& file, QImage& picture, QRectF& extent);

/// Those that a drag from a file manager holds.
std::vector<std::filesystem::path> localFilesIn(const QMimeData& data);

bool haveSameBytes(const std::filesystem::path& first, const std::filesystem::path& second);

} // namespace tidepool
