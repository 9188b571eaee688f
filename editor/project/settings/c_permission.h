#pragma once

#include <cstdint>
#include <filesystem>

namespace tidepool {

/// What the user has said about building and running a game's C code.
enum class CPermission : std::uint8_t { Unasked, Granted, Denied };

// It is kept in the editor's settings, where a game cannot bring its own answer.

CPermission cPermissionOf(const std::filesystem::path& game);
void rememberCPermission(const std::filesystem::path& game, bool isGranted);

} // namespace tidepool
