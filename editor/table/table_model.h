#pragma once

#include "editor/table/table_contents.h"
#include "editor/widgets/flash.h"

#include <QAbstractTableModel>

#include <map>

namespace tidepool {

/// The first column is the entity's name, and a row's heading is its id. Text is made only when asked for.
///
/// Rows are places, and not entities: in a table that is sorted by a changing value, all of them move.
class TableModel final : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit TableModel(QObject* parent = nullptr);

    const TableContents& contents() const { return *m_contents; }
    /// The values that differ in `rowsInView`, from the first to before the second, flash.
    void show(std::shared_ptr<const TableContents> contents, std::pair<int, int> rowsInView);

    /// The one that the headings show. Whoever makes the contents sorts them.
    const TableOrder& order() const { return m_order; }
    /// Up, then down, then back to the order of ids.
    void cycleOrder(int column);
    /// As TableOrder has it.
    std::string nameOfColumn(int column) const;
    /// Clear unless the cell has just changed.
    QColor flashAt(const QModelIndex& index) const;
    /// With a line of headings, and the ids first.
    QString tabSeparated(std::span<const int> rows) const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rowCount; }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : m_columnCount;
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void orderChanged();
    void columnsChanged();
    void flashesFaded();

private:
    void noteChanges(const TableContents& before, std::pair<int, int> rows);
    void shrinkTo(int rows, int columns);
    void growTo(int rows, int columns);
    bool isFigure(int column) const;

    std::shared_ptr<const TableContents> m_contents = std::make_shared<TableContents>();
    TableOrder m_order;
    int m_rowCount = 0;
    int m_columnCount = 1;
    /// By entity and column.
    std::map<std::pair<EntityRef, int>, Flash::Clock::time_point> m_changedAt;
    QTimer m_fading;
};

} // namespace tidepool
