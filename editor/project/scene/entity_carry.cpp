#include "editor/project/scene/entity_carry.h"

#include <QApplication>

namespace tidepool {
namespace {

EntityReceiver* asReceiver(QWidget* widget)
{
    return dynamic_cast<EntityReceiver*>(widget);
}

QWidget* receiverAt(QPoint at)
{
    QWidget* widget = QApplication::widgetAt(at);
    while (widget && !asReceiver(widget))
        widget = widget->parentWidget();
    return widget && asReceiver(widget)->receivesEntities() ? widget : nullptr;
}

} // namespace

void EntityCarry::prepare()
{
    m_before = m_selection.items();
    m_carried.clear();
}

void EntityCarry::move(QPoint at, bool isOutside)
{
    if (!isOutside) {
        hover(nullptr);
        if (!m_carried.empty())
            m_selection.set(std::exchange(m_carried, {}));
        return;
    }
    if (m_carried.empty() && m_selection.items().size() == 1 && !m_before.empty()) {
        m_carried = m_selection.items();
        m_selection.set(m_before);
    }
    hover(m_carried.empty() ? nullptr : receiverAt(at));
}

void EntityCarry::drop()
{
    EntityReceiver* receiver = asReceiver(m_receiver);
    const std::vector<Selectable> carried = m_carried;
    cancel();
    if (receiver)
        receiver->receiveEntity(carried.front());
}

void EntityCarry::cancel()
{
    hover(nullptr);
    m_carried.clear();
}

void EntityCarry::hover(QWidget* receiver)
{
    if (m_receiver == receiver)
        return;
    if (m_receiver)
        asReceiver(m_receiver)->showCarriedOver(false);
    m_receiver = receiver;
    if (receiver)
        asReceiver(receiver)->showCarriedOver(true);
}

} // namespace tidepool
