#pragma once

#include <QTreeWidget>

#include <vector>

namespace tidepool {

struct Figure {
    QString text;
    /// What its column is sorted by.
    double amount = 0;
};

struct FigureRow {
    /// Tells it from its siblings, and stays the same when its figures change.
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
class FigureTable final : public QTreeWidget {
public:
    struct Heading {
        QString title;
        QString explanation;
        int width = 72;
    };

    FigureTable(const QString& nameTitle, const std::vector<Heading>& headings);

    void present(const std::vector<FigureRow>& rows);
    /// Empty for null.
    static QString keyOf(const QTreeWidgetItem* item);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void present(const std::vector<FigureRow>& rows, QTreeWidgetItem& parent);
};

} // namespace tidepool
