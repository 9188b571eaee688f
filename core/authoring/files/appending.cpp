#include "core/authoring/files/appending.h"

#include "core/authoring/text/layout.h"

#include <fmt/core.h>

namespace tidepool::authoring {

void appendLine(Transaction& transaction, const std::filesystem::path& path, std::string_view line)
{
    const Document* document = transaction.draft().find(path);
    if (!document)
        return transaction.makeFile(path, fmt::format("{}\n", line));
    const Layout layout(document->text);
    const std::size_t end = document->text.size();
    Splices splices;
    splices.insert(end, fmt::format("{}{}{}", layout.lineStart(end) == end ? "" : layout.lineEnd(), line,
                                    layout.lineEnd()));
    transaction.splice(path, std::move(splices));
}

} // namespace tidepool::authoring
