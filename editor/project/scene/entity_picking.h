#pragma once

#include "editor/project/selection.h"

#include <QPointer>

#include <functional>

namespace tidepool {

/// Lets any panel have the next click in the viewport choose an entity, and leave the selection alone.
class EntityPicking final : public QObject {
    Q_OBJECT

public:
    /// Gets an EntityPath for an entity of the open scene, and an EntityRef for any other.
    using Receiver = std::function<void(const Selectable& entity)>;

    /// Replaces an earlier request. `receiver` is called at most once, and not after `asker` is gone.
    void begin(QObject* asker, Receiver receiver);
    void cancel();
    bool isActive() const { return m_asker != nullptr; }
    bool isActiveFor(const QObject* asker) const { return isActive() && m_asker == asker; }

    /// Ends the request with what the user clicked.
    void deliver(const Selectable& entity);

signals:
    /// A request began or ended.
    void changed();

private:
    QPointer<QObject> m_asker;
    Receiver m_receiver;
    QMetaObject::Connection m_askerEnds;
};

} // namespace tidepool
