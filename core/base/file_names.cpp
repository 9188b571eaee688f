#include "core/base/file_names.h"

#include "core/base/ascii.h"

namespace tidepool {

bool hasExtension(const std::filesystem::path& path, std::string_view extension)
{
    return ascii::equalsIgnoringCase(path.extension().string(), extension);
}

bool isSourceFile(const std::filesystem::path& path)
{
    return hasExtension(path, ".tide") || hasExtension(path, ".tprefab");
}

bool hasFileName(const std::filesystem::path& path, std::string_view name)
{
    return ascii::equalsIgnoringCase(path.filename().string(), name);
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
