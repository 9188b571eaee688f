#pragma once

#include "core/base/source.h"

#include <QImage>
#include <glm/vec2.hpp>

#include <functional>
#include <span>
#include <stop_token>

namespace tidepool {

/// Entities that are to be drawn by themselves.
struct Sitter {
    /// Scene text.
    std::string text;
    /// Where that text puts them.
    glm::vec2 position{0};
    bool isLocal = false;
};

/// As a Placeable has them. The picture is null if nothing was drawn.
struct Portrait {
    QImage picture;
    QRectF extent;
};

/// Compiles the game, starts it once for each sitter in a scene that holds nothing else, and keeps what
/// its views draw for those entities. That takes a while, and a view that hangs is cut short.
///
/// Hands over a portrait for each sitter in turn. None of the game's C runs, so a game that has any gets
/// null pictures, as does one with errors.
void drawPortraits(Sources game, std::span<const Sitter> sitters, const std::stop_token& stop,
                   const std::function<void(std::size_t index, const Portrait& portrait)>& take);

} // namespace tidepool
