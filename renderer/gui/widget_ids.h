#pragma once

#include "core/runtime/gui/gui.h"

#include <unordered_map>
#include <vector>

namespace tidepool::gui {

/// The same for a widget from frame to frame, whatever its text.
enum class WidgetId : std::uint64_t { None };

/// Tells widgets apart by their call, the keys around it, and how often both were met in this frame.
class WidgetIds {
public:
    void beginFrame();

    WidgetId next(CallSite site);
    void beginKey(std::uint64_t key);
    void endKey();

private:
    std::uint64_t scope() const { return m_scopes.empty() ? 0 : m_scopes.back(); }

    std::vector<std::uint64_t> m_scopes;
    std::unordered_map<std::uint64_t, std::uint64_t> m_occurrences;
};

} // namespace tidepool::gui
