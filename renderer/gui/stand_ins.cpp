#include "renderer/gui/stand_ins.h"

#include "core/base/utf8.h"

namespace tidepool::gui {

namespace {

constexpr char32_t firstStandIn = 0x100;
constexpr char32_t lastStandIn = 0xD7FF;

template <class Swap>
std::string swapCharacters(std::string_view text, const Swap& swap)
{
    std::string result;
    while (!text.empty()) {
        const DecodedCodePoint character = decodeCodePoint(text).value_or(DecodedCodePoint{U'?', 1});
        appendCodePoint(result, swap(character.value));
        text.remove_prefix(character.bytes);
    }
    return result;
}

} // namespace

std::string StandIns::encode(std::string_view text)
{
    return swapCharacters(text, [&](char32_t character) { return standInFor(character); });
}

std::string StandIns::decode(std::string_view standIns) const
{
    return swapCharacters(standIns, [&](char32_t character) {
        const bool isStandIn = character >= firstStandIn && character - firstStandIn < m_originals.size();
        return isStandIn ? m_originals[character - firstStandIn] : character;
    });
}

char32_t StandIns::standInFor(char32_t character)
{
    if (character >= U' ' && character <= U'~')
        return character;
    if (const auto found = m_standIns.find(character); found != m_standIns.end())
        return found->second;

    const auto standIn = static_cast<char32_t>(firstStandIn + m_originals.size());
    if (standIn > lastStandIn)
        return U'?';
    m_originals.push_back(character);
    return m_standIns[character] = standIn;
}

} // namespace tidepool::gui
