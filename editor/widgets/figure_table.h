#pragma once

#include <QIcon>
#include <QTreeView>

#include <vector>

class QStandardItem;
class QStandardItemModel;

namespace tidepool {

struct Figure {
    QString text;
    /// What its column is sorted by.
    double amount = 0;
};

struct FigureRow {
    /// Tells it from all other rows, and stays the same when its figures change.
    QString key;
    QString name;
    /// For the columns after the name's.
    std::vector<Figure> figures;
    QIcon icon;
    QString toolTip;
    std::vector<FigureRow> parts;
};

/// Named rows of figures that keep changing. Rows stay the same items, so selection, folds and
/// scrolling last. A heading sorts by its column; the first gives back the order they came in.
class FigureTable final : public QTreeView {
    Q_OBJECT

public:
    struct Heading {
        QString title;
        QString explanation;
        int width = 72;
    };

    FigureTable(const QString& nameTitle, const std::vector<Heading>& headings);

    void present(const std::vector<FigureRow>& rows);
    /// Empty for an invalid index.
    static QString keyOf(const QModelIndex& index);
    QString selectedKey() const;
    /// Selects nothing if no row has the key.
    void select(const QString& key);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void present(const std::vector<FigureRow>& rows, QStandardItem& parent);

    QStandardItemModel* m_model;
};

} // namespace tidepool
