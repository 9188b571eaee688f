#pragma once

#include "core/lang/assets/assets.h"
#include "core/runtime/world/running_world.h"

#include <glm/vec3.hpp>

#include <functional>
#include <unordered_set>

namespace tidepool {

namespace prelude {

/// Laid out as the Tide type of the same name.
struct Sound {
    AssetId clip = AssetId::None;
    bool playing = false;
    bool loop = false;
    float volume = 1;
    float pitch = 1;
    bool spatial = false;
    glm::vec3 position{};
};

} // namespace prelude

/// Finds the `Sound` values in a game's local state, inside structs and containers too.
class SoundFields {
public:
    /// `place` is the same from frame to frame for a sound that stays where it is.
    using Visitor = std::function<void(std::uint64_t place, const prelude::Sound&)>;

    explicit SoundFields(const Program& program);

    /// All of the local world's; of the match's, those in local fields.
    void visit(const RunningWorld& world, const Visitor& visitor) const;

private:
    struct Spot {
        std::uint64_t place;
        bool isLocal;
        int depth = 0;

        Spot inner(std::size_t index, bool isLocalField = false) const;
    };

    void findHolders(const Program& program);
    void visit(ValueView value, Spot spot, const Visitor& visitor) const;

    const Type* m_sound = nullptr;
    /// The types that can have a Sound inside, and that type itself.
    std::unordered_set<const Type*> m_holders;
};

} // namespace tidepool
