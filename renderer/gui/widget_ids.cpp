#include "renderer/gui/widget_ids.h"

#include "core/base/hasher.h"

namespace tidepool::gui {

namespace {

std::uint64_t combineHashes(std::uint64_t hash, std::uint64_t more)
{
    return hashBytes(std::as_bytes(std::span(&more, 1)), hash);
}

} // namespace

void WidgetIds::beginFrame()
{
    m_scopes.clear();
    m_occurrences.clear();
}

WidgetId WidgetIds::next(CallSite site)
{
    const std::uint64_t call = combineHashes(scope(), static_cast<std::uint64_t>(site));
    // With its lowest bit set no id is None, even when cut down to ImGui's 32 bits.
    return WidgetId{combineHashes(call, m_occurrences[call]++) | 1};
}

void WidgetIds::beginKey(std::uint64_t key)
{
    m_scopes.push_back(combineHashes(scope(), key));
}

void WidgetIds::endKey()
{
    if (!m_scopes.empty())
        m_scopes.pop_back();
}

} // namespace tidepool::gui
