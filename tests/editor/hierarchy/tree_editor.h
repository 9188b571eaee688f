#pragma once

#include "editor/hierarchy/hierarchy_view.h"
#include "editor/hierarchy/model/hierarchy_model.h"
#include "tests/editor/open_editor.h"

#include <QSignalSpy>

namespace tidepool {

/// Where on a row something is let go.
enum class RowPart : std::uint8_t { Above, Inside, Below };

/// The editor, worked through its hierarchy. Entities go by their dotted paths in the prefab Main.
class TreeEditor : public OpenEditor {
public:
    explicit TreeEditor(const QString& code = testGame("harbour"));

    static authoring::EntityPath pathOf(const QString& entity);
    HierarchyView* tree() const { return find<HierarchyView>(); }
    const HierarchyModel& model() const { return *static_cast<HierarchyModel*>(tree()->model()); }
    QModelIndex rowOf(const QString& entity) const { return model().indexOf(pathOf(entity)); }
    QPoint pointOn(const QString& entity, RowPart part = RowPart::Inside) const;

    /// The authored entities that the tree shows, without the root.
    QString listed() const;
    /// The names on the rows that the tree marks as selected, sorted.
    QString marked() const;
    /// What the user was told last.
    QString told() const { return m_told.isEmpty() ? QString() : m_told.last().first().toString(); }

    void select(const QString& entity, Qt::KeyboardModifiers modifiers = {}) const;
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const { press(window(), key, modifiers); }
    void type(const QString& text) const { typeText(window(), text); }
    void undo() const { key(Qt::Key_Z, Qt::ControlModifier); }
    void redo() const { key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier); }
    void rename(const QString& entity, const QString& typed) const;
    void move(const QString& entity, RowPart part, const QString& target) const;

    /// One of an entity's components in the game on show. It has no type if there is none.
    Value liveComponent(const QString& entity, const std::string& component) const;

private:
    QSignalSpy m_told;
};

} // namespace tidepool
