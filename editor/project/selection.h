#pragma once

#include "core/runtime/inspection.h"

#include <QObject>

namespace tidepool {

/// By name, so that it still means the same singleton after the code has changed.
struct SingletonRef {
    std::string name;
    bool operator==(const SingletonRef&) const = default;
};

using Selectable = std::variant<std::monostate, EntityRef, SingletonRef>;

/// What all panels show as selected.
class Selection final : public QObject {
    Q_OBJECT

public:
    const Selectable& current() const { return m_current; }
    std::optional<EntityRef> entity() const;

    void select(const Selectable& item);
    void clear() { select({}); }

signals:
    void changed();

private:
    Selectable m_current;
};

} // namespace tidepool
