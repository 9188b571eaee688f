#include "core/base/hasher.h"

// Compiled in, so that users of the library need not link it.
#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <cstring>

namespace tidepool {

std::uint64_t hashBytes(std::span<const std::byte> bytes, std::uint64_t seed)
{
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

void Hasher::addBytes(const void* bytes, std::size_t size)
{
    std::span rest(static_cast<const std::byte*>(bytes), size);
    while (!rest.empty()) {
        if (m_pendingSize == 0 && rest.size() >= m_pending.size()) {
            m_state = hashBytes(rest.first(m_pending.size()), m_state);
            rest = rest.subspan(m_pending.size());
            continue;
        }
        const std::size_t taken = std::min(rest.size(), m_pending.size() - m_pendingSize);
        std::memcpy(m_pending.data() + m_pendingSize, rest.data(), taken);
        m_pendingSize += taken;
        rest = rest.subspan(taken);
        if (m_pendingSize == m_pending.size()) {
            m_state = digest();
            m_pendingSize = 0;
        }
    }
}

void Hasher::addText(std::string_view text)
{
    add(std::uint64_t{text.size()});
    addBytes(text.data(), text.size());
}

std::uint64_t Hasher::digest() const
{
    return hashBytes({m_pending.data(), m_pendingSize}, m_state);
}

} // namespace tidepool
