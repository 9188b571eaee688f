#pragma once

#include "editor/project/selection.h"

#include <QPointer>
#include <QWidget>

namespace tidepool {

/// A widget that is also one of these can have an entity dropped on it.
class EntityReceiver {
public:
    virtual ~EntityReceiver() = default;

    virtual bool receivesEntities() const = 0;
    virtual void showCarriedOver(bool isOver) = 0;
    virtual void receiveEntity(const Selectable& entity) = 0;
};

/// Takes an entity out of the panel that it is dragged in, to a receiver in another.
///
/// Pressing on an entity selects it, which takes away the very fields that it is meant for. So while it is
/// outside, what was selected before is selected again.
class EntityCarry {
public:
    explicit EntityCarry(Selection& selection) : m_selection(selection) {}

    /// Call it before a press can change the selection.
    void prepare();
    /// `at` is on the screen. Coming back inside selects what is dragged again.
    void move(QPoint at, bool isOutside);
    /// Gives the entity to the receiver that it is over, if any.
    void drop();
    void cancel();

private:
    void hover(QWidget* receiver);

    Selection& m_selection;
    std::vector<Selectable> m_before;
    /// Empty unless it is outside.
    std::vector<Selectable> m_carried;
    QPointer<QWidget> m_receiver;
};

} // namespace tidepool
