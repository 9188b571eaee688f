#pragma once

#include "renderer/gui/widget_ids.h"

#include <unordered_map>

namespace tidepool::gui {

/// The numbers behind `GUI.Animate` and `GUI.Tween`. One that a frame does not ask for is forgotten.
class Animations {
public:
    void beginFrame(float dt);
    /// Moves it on by this frame, and returns where it is.
    float advance(WidgetId id, const Animation& animation);

private:
    struct Motion {
        float value = 0;
        /// The length of the longest way since it was last at rest.
        float span = 0;
    };

    float m_dt = 0;
    std::unordered_map<WidgetId, Motion> m_motions;
    std::unordered_map<WidgetId, Motion> m_lastMotions;
};

} // namespace tidepool::gui
