#include "core/lang/references.h"

#include <algorithm>

namespace tidepool {

const Declaration* ReferenceIndex::meaningAt(FileId file, std::uint32_t offset) const
{
    const auto found =
        std::ranges::lower_bound(m_references, std::pair(file, offset), {}, [](const Reference& each) {
            return std::pair(each.name.file, each.name.end);
        });
    const bool isThere =
        found != m_references.end() && found->name.file == file && found->name.begin <= offset;
    return isThere ? &m_declarations.at(found->declaration) : nullptr;
}

std::vector<SourceRange> ReferenceIndex::placesOf(const Declaration& declaration) const
{
    std::vector<SourceRange> places;
    for (const Reference& reference : m_references) {
        if (reference.declaration == declaration.range)
            places.push_back(reference.name);
    }
    return places;
}

void ReferenceIndex::add(Declaration declaration)
{
    const SourceRange range = declaration.range;
    if (m_declarations.contains(range))
        return;
    m_declarations[range] = std::move(declaration);
    add(Reference{range, range});
}

void ReferenceIndex::finish()
{
    std::erase_if(m_references,
                  [this](const Reference& each) { return !m_declarations.contains(each.declaration); });
    std::ranges::sort(m_references);
    m_references.erase(std::ranges::unique(m_references).begin(), m_references.end());
}

} // namespace tidepool
