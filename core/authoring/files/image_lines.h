#pragma once

#include "core/authoring/scenes/scene_writer.h"

// The `asset` lines that name images. Files are absolute, and `game` is the game's folder or its only file.

namespace tidepool::authoring {

/// `asset Texture hero = "art/hero.png";`
struct ImageLine {
    /// Qualified.
    std::string asset;
    std::filesystem::path file;
};

/// Of the game's own files. Lists and maps of images are not among them.
std::vector<ImageLine> findImageLines(const SceneReader& reader);

/// `name` is an identifier that means nothing yet. Gives it qualified.
std::string addImageLine(SceneWriter& writer, const std::filesystem::path& game, const std::string& name,
                         const std::filesystem::path& file);

/// Makes every line that names the file `from` name `to` instead.
void repointImageLines(SceneWriter& writer, const std::filesystem::path& from,
                       const std::filesystem::path& to);

} // namespace tidepool::authoring
