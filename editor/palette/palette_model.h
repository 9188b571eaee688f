#pragma once

#include "editor/palette/palette_item.h"

#include <QAbstractListModel>

namespace tidepool {

class Thumbnails;

/// The palette as a flat list: for each section that has something to show, a heading and then its items.
class PaletteModel final : public QAbstractListModel {
    Q_OBJECT

public:
    PaletteModel(const Thumbnails& thumbnails, QObject* parent);

    const std::vector<PaletteItem>& items() const { return m_items; }
    void setItems(std::vector<PaletteItem> items);
    /// Shows only the items that have each of its words somewhere, in folded sections too.
    void setSearch(const QString& text);
    void toggleFold(const QModelIndex& heading);

    /// Null for a heading. Valid until the model changes.
    const PaletteItem* itemAt(const QModelIndex& index) const;
    bool isFolded(const QModelIndex& heading) const;
    /// Invalid for an item that is not shown.
    QModelIndex indexOf(const QString& id) const;
    /// With its picture, if that is drawn yet.
    Placeable placeableOf(const PaletteItem& item) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    /// The decoration is the item's picture, as a QImage.
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// A PlaceableData for the first of them; null unless that can be dragged.
    QMimeData* mimeData(const QModelIndexList& indexes) const override;

private:
    struct Row {
        PaletteSection section;
        /// Nothing for a heading.
        std::optional<PaletteItem> item;

        bool standsFor(const Row& other) const;
    };

    bool matches(const PaletteItem& item) const;
    void layOut();

    const Thumbnails& m_thumbnails;
    std::vector<PaletteItem> m_items;
    QStringList m_words;
    std::set<PaletteSection> m_folded;
    std::vector<Row> m_rows;
};

} // namespace tidepool
