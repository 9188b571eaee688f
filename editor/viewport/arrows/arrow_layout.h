#pragma once

#include "editor/viewport/arrows/arrow_settings.h"
#include "editor/viewport/arrows/arrow_shape.h"
#include "editor/viewport/sight.h"

namespace tidepool {

/// An edge or a reference, as it is drawn.
struct Arrow {
    Survey::Link link;
    ArrowShape shape;
    /// Where along it its name goes, from 0 to 1, so that those of neighbours stay apart.
    double namedAt = 0.5;
    /// Whether either end is selected.
    bool isStressed = false;
    /// One of a crowd: straight, thin and without a head.
    bool isHairline = false;
};

/// The arrows on the screen. Laying them out takes one pass over the links, and however many those are,
/// few are left to paint.
struct ArrowLayout {
    // Each holds for the selection's arrows, and for the others.
    static constexpr std::size_t mostShaped = 300;
    static constexpr std::size_t mostHairlines = 2000;

    /// The stressed ones come last.
    std::vector<Arrow> arrows;
    /// How many more cross the screen. Which are left out does not flicker from frame to frame.
    std::size_t leftOut = 0;

    /// The nearest, if it is near enough to be meant.
    const Arrow* arrowAt(QPointF pixel) const;
};

ArrowLayout layOutArrows(const Sight& sight, const ArrowSettings& settings,
                         const std::set<EntityRef>& selected);

/// At its place, or else in the middle of what it draws; and as large as that. Nothing if it has neither.
std::optional<ArrowShape::End> arrowEndOf(const Sight& sight, EntityRef entity);

} // namespace tidepool
