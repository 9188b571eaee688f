#pragma once

#include <QStyledItemDelegate>

namespace tidepool {

/// Paints a row as its icon, its name, its other components and, at the right, its id.
class HierarchyDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return {120, 24}; }
};

} // namespace tidepool
