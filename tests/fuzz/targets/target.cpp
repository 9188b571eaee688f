#include "tests/fuzz/targets/target.h"

#include "core/base/text_file.h"

#include <fmt/core.h>

#include <array>
#include <stdexcept>

namespace tidepool::fuzz {

std::span<const Target* const> allTargets()
{
    static const std::array targets{&codeTarget, &scenesTarget, &recordingsTarget, &scriptsTarget};
    return targets;
}

void require(bool holds, std::string_view promise, std::string_view evidence)
{
    if (!holds)
        throw std::logic_error(fmt::format("broken promise: {}\n{}", promise, evidence));
}

std::optional<std::string> textOfFile(std::string_view bytes)
try {
    TextFile file = decodeText(std::string(bytes));
    require(encodeText(file.text, file.form) == bytes, "a file is saved as it was read");
    return std::move(file.text);
} catch (const FileError&) {
    return std::nullopt;
}

} // namespace tidepool::fuzz
