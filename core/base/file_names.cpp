#include "core/base/file_names.h"

#include <algorithm>

namespace tidepool {
namespace {

char inLowerCase(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

} // namespace

bool hasExtension(const std::filesystem::path& path, std::string_view extension)
{
    return std::ranges::equal(path.extension().string(), extension, {}, inLowerCase);
}

bool isSourceFile(const std::filesystem::path& path)
{
    return hasExtension(path, ".tide") || hasExtension(path, ".tprefab");
}

bool hasFileName(const std::filesystem::path& path, std::string_view name)
{
    return std::ranges::equal(path.filename().string(), name, {}, inLowerCase);
}

std::filesystem::path normalPath(const std::filesystem::path& path)
{
    std::filesystem::path walked;
    for (const std::filesystem::path& part : path) {
        if (part == "..") {
            // With a slash at its end, a link would stand for its target.
            const std::filesystem::path last = (walked / "").lexically_normal().parent_path();
            if (std::error_code error; is_symlink(last, error) && exists(last, error))
                walked = canonical(last, error);
        }
        walked /= part;
    }
    return walked.lexically_normal();
}

std::filesystem::path absolutePathOf(const std::filesystem::path& path)
{
    const std::filesystem::path whole = normalPath(absolute(path));
    return whole.has_filename() ? whole : whole.parent_path();
}

} // namespace tidepool
