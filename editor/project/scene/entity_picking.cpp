#include "editor/project/scene/entity_picking.h"

#include <utility>

namespace tidepool {

void EntityPicking::begin(QObject* asker, Receiver receiver)
{
    disconnect(m_askerEnds);
    m_asker = asker;
    m_receiver = std::move(receiver);
    m_askerEnds = connect(asker, &QObject::destroyed, this, &EntityPicking::cancel, Qt::QueuedConnection);
    emit changed();
}

void EntityPicking::cancel()
{
    disconnect(m_askerEnds);
    m_asker = nullptr;
    if (std::exchange(m_receiver, nullptr))
        emit changed();
}

void EntityPicking::deliver(const Selectable& entity)
{
    const Receiver receiver = isActive() ? m_receiver : nullptr;
    cancel();
    if (receiver)
        receiver(entity);
}

} // namespace tidepool
