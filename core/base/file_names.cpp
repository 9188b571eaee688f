#include "core/base/file_names.h"

#include <algorithm>

namespace tidepool {

bool hasExtension(const std::filesystem::path& path, std::string_view extension)
{
    const auto lowered = [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    };
    return std::ranges::equal(path.extension().string(), extension, {}, lowered);
}

bool isSourceFile(const std::filesystem::path& path)
{
    return hasExtension(path, ".tide") || hasExtension(path, ".tprefab");
}

} // namespace tidepool
