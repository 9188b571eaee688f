#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace tidepool::gui {

/// Swaps characters for ones that Dear ImGui can edit, and back.
///
/// It keeps 16 bits of a character and drops control characters, which would ruin emoji and
/// line breaks in text that it only passes through. Printable ASCII stands for itself.
class StandIns {
public:
    std::string encode(std::string_view text);
    std::string decode(std::string_view standIns) const;

private:
    char32_t standInFor(char32_t character);

    std::vector<char32_t> m_originals;
    std::unordered_map<char32_t, char32_t> m_standIns;
};

} // namespace tidepool::gui
