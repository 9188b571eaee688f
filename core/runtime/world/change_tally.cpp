#include "core/runtime/world/change_tally.h"

#include <utility>

namespace tidepool {

bool ChangeTally::settle()
{
    const Amount recent = std::exchange(m_recent, {});
    if (recent.changes == 0)
        return true;
    if (m_shared)
        m_settled = {m_shared->changes += recent.changes, m_shared->valueBytes += recent.valueBytes};
    else
        m_settled = {m_settled.changes + recent.changes, m_settled.valueBytes + recent.valueBytes};
    return m_settled.changes <= mostChanges && m_settled.valueBytes <= mostValueBytes;
}

} // namespace tidepool
