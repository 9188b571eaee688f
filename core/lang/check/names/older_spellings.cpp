#include "core/lang/check/names/older_spellings.h"

#include <array>

namespace tidepool::checker {
namespace {

struct Renaming {
    std::string_view owner;
    std::string_view older;
    std::string_view current;
};

constexpr std::array renamings{
    Renaming{"", "Draw2D", "Draw"},        Renaming{"", "Draw3D", "Draw"},
    Renaming{"Draw", "Pixels", "Screen"},  Renaming{"Draw", "SetPixels", "SetScreen"},
    Renaming{"Draw", "NoClip", "SetClip"}, Renaming{"Math", "NormalizeSafe", "Normalize"},
};

} // namespace

std::string_view currentSpelling(std::string_view owner, std::string_view name)
{
    for (const Renaming& renaming : renamings) {
        if (renaming.older == name && renaming.owner == owner)
            return renaming.current;
    }
    return name;
}

std::string_view blocklessSpelling(std::string_view function)
{
    if (function == "Draw.Camera")
        return "Draw.SetCamera";
    if (function == "Draw.Screen")
        return "Draw.SetScreen";
    if (function == "Draw.Clip")
        return "Draw.SetClip";
    return {};
}

std::string_view movedField(const TypeSymbol& owner, std::string_view field)
{
    return field == "seed" && owner.isPrelude("Time") ? "Random.seed" : "";
}

bool isReadableWithoutParameter(const TypeSymbol& symbol)
{
    return symbol.isPrelude("Devices") || symbol.isPrelude("Session") || symbol.isPrelude("Frame") ||
           symbol.isPrelude("Time");
}

bool spawnsLocally(const TypeSymbol& component)
{
    return component.isLocal;
}

} // namespace tidepool::checker
