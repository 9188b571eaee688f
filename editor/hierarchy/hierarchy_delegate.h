#pragma once

#include "editor/project/scene/entity_marks.h"

#include <QStyledItemDelegate>

#include <optional>

namespace tidepool {

class HierarchyModel;

/// What can be clicked at the right end of a row.
enum class RowButton : std::uint8_t { Hide, Lock, ShowSpawn };

/// Paints a row as its icon, its name, its components and its buttons, and edits its name.
class HierarchyDelegate final : public QStyledItemDelegate {
    Q_OBJECT

public:
    HierarchyDelegate(const HierarchyModel& model, const EntityMarks& marks, QObject* parent);

    static QRect rectOf(RowButton button, const QRect& row);
    /// `row` is where the index is painted.
    std::optional<RowButton> buttonAt(const QModelIndex& index, const QRect& row, QPoint point) const;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return {120, 24}; }
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&,
                          const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex&) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel*, const QModelIndex& index) const override;

signals:
    void named(const tidepool::authoring::EntityPath& path, const QString& typed) const;

private:
    std::vector<RowButton> buttonsOf(const QModelIndex& index) const;
    /// Null for a button that does not show.
    QIcon iconOf(RowButton button, const QModelIndex& index, bool isHovered) const;

    const HierarchyModel& m_model;
    const EntityMarks& m_marks;
};

/// The mark that RowButton::Hide or RowButton::Lock toggles.
EntityMarks::Mark markOf(RowButton button);

} // namespace tidepool
