#pragma once

#include "core/authoring/scenes/scene_reader.h"

#include <QIcon>

namespace tidepool {

/// All that a row of the hierarchy shows.
struct RowLook {
    enum class Kind : std::uint8_t {
        Heading,
        Entity,
        Instance,  ///< Of a prefab.
        Inherited, ///< It comes with the prefab of an instance above it.
        Spawned,   ///< By code, in the preview.
        Singleton,
    };

    Kind kind = Kind::Heading;
    QIcon icon;
    QString name;
    /// Its components.
    QString detail;
    /// At the right: an entity's id, an instance's prefab, or the number of rows under a heading.
    QString figure;
    /// In place of the detail: where its edge leads, if not to the row above it.
    QString note;
    /// Where it comes from, as a sentence, or empty.
    QString origin;
    /// What its text names and the game lacks, each as a sentence.
    QStringList problems;

    QString toolTip() const;
};

RowLook authoredLookOf(const authoring::SceneReader& reader, const authoring::Node& node);

} // namespace tidepool
