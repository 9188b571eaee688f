#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Seeds and words are taken from the files of the checkout, so they keep up with the language.

namespace tidepool::fuzz {

std::filesystem::path projectPath(std::string_view relative);
/// Its bytes, as they are.
std::string readSample(const std::filesystem::path& path);
/// The files with that extension anywhere under a folder of the checkout, in path order.
std::vector<std::string> readSamples(std::string_view folder, std::string_view extension);

/// Mutating a comment or an indentation finds little.
std::string withoutComments(std::string_view code);

/// Cuts any text into names, numbers, runs of blanks, and single other bytes. Together they are the text.
std::vector<std::string_view> piecesOf(std::string_view text);
bool isName(std::string_view piece);
/// The names that the texts use at least `often` times, sorted.
std::vector<std::string> namesIn(std::span<const std::string> texts, int often = 1);

} // namespace tidepool::fuzz
