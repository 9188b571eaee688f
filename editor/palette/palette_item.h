#pragma once

#include "editor/palette/portraits.h"
#include "editor/palette/scene_list.h"
#include "editor/project/assets.h"
#include "editor/project/source_link.h"

namespace tidepool {

/// In the order they are shown.
enum class PaletteSection : std::uint8_t { Basics, Spawned, Prefabs, Images, Scenes };

/// One tile of the palette.
struct PaletteItem {
    PaletteSection section = PaletteSection::Basics;
    /// Tells it from all others, and stays the same through edits.
    QString id;
    QString name;
    /// A second line; may be empty.
    QString detail;
    QString explanation;
    /// Stands in while it has no picture.
    QString iconName;

    /// Without a picture. Its text is empty for a scene.
    Placeable placeable;
    /// Why it cannot be placed in the open scene, as a sentence, or empty.
    QString obstacle;
    /// It is an image whose file is gone.
    bool isMissing = false;

    /// How its picture is drawn. Without text for an image or a scene.
    Sitter sitter;
    /// The game lacks basics, so another must draw it.
    bool sitsElsewhere = false;
    /// Differs whenever its picture may.
    std::uint64_t look = 0;

    // What it stands for: at most one of these.
    std::optional<SceneListing> scene;
    std::optional<GameImage> image;
    SourceLink spawnedAt;

    bool isPlaceable() const { return !placeable.text.empty(); }
};

} // namespace tidepool
