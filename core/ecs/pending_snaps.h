#pragma once

#include "core/ecs/entity.h"

#include <optional>
#include <vector>

namespace tidepool {

class World;

/// What is to take its final values of this tick as its previous ones. Handlers may still change the values,
/// so it waits until the tick ends.
class PendingSnaps {
public:
    struct Snap {
        Entity entity;
        /// Nothing stands for all.
        std::optional<ComponentId> component;
        std::optional<std::uint32_t> field;
    };

    /// Until then, as no previous values are kept, it notes nothing.
    void enable() { m_isEnabled = true; }
    bool isEnabled() const { return m_isEnabled; }

    void note(const Snap& snap)
    {
        if (m_isEnabled)
            m_snaps.push_back(snap);
    }
    /// Also clears them.
    void applyTo(World& world);
    void clear() { m_snaps.clear(); }

private:
    std::vector<Snap> m_snaps;
    bool m_isEnabled = false;
};

} // namespace tidepool
