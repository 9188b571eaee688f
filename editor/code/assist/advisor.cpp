#include "editor/code/assist/advisor.h"

#include "core/authoring/declarations.h"
#include "editor/code/text/code_buffer.h"
#include "editor/project/documents.h"
#include "editor/project/source_link.h"

namespace tidepool {
namespace {

/// The entities of a larger scene would slow every answer, and add nothing to one about another file.
constexpr std::size_t largestFileReadWhole = 500'000;

} // namespace

assist::Assistant Advisor::Inquiry::assistant() const
{
    const std::scoped_lock lock(cache->mutex);
    if (!cache->assistant || *cache->files != *files) {
        cache->assistant.emplace(*files, editorCompileOptions());
        cache->files = files;
    }
    return *cache->assistant;
}

std::optional<FileId> Advisor::Inquiry::fileIn(const assist::Assistant& assistant) const
{
    return findFileNamed(*assistant.compilation().sources, fileName);
}

Advisor::Inquiry Advisor::inquiryAt(const CodeBuffer& buffer, int position) const
{
    Sources files = m_documents.sourcesOf([&](const authoring::Document& file) {
        const bool isLeftOut = file.text.size() > largestFileReadWhole && file.path != buffer.path();
        return isLeftOut ? authoring::declarationsOf(file) : *m_documents.latestText(file.path);
    });
    return {m_cache, std::make_shared<const Sources>(std::move(files)), buffer.name(),
            static_cast<std::uint32_t>(TextWalker(buffer.bytes()).offsetOf(position))};
}

} // namespace tidepool
