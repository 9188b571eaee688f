#include "editor/palette/palette_model.h"

#include "editor/palette/thumbnails.h"
#include "editor/widgets/wording.h"

#include <algorithm>

namespace tidepool {
namespace {

QString titleOf(PaletteSection section)
{
    switch (section) {
    case PaletteSection::Basics: return "Basics";
    case PaletteSection::Spawned: return "Spawned by code";
    case PaletteSection::Prefabs: return "Prefabs";
    case PaletteSection::Images: return "Images";
    case PaletteSection::Scenes: return "Scenes";
    }
    return {};
}

} // namespace

bool PaletteModel::Row::standsFor(const Row& other) const
{
    return section == other.section && (item ? other.item && item->id == other.item->id : !other.item);
}

PaletteModel::PaletteModel(const Thumbnails& thumbnails, QObject* parent)
    : QAbstractListModel(parent), m_thumbnails(thumbnails)
{
    connect(&thumbnails, &Thumbnails::drawn, this, [this](const QString& id) {
        if (const QModelIndex tile = indexOf(id); tile.isValid())
            emit dataChanged(tile, tile, {Qt::DecorationRole});
    });
}

void PaletteModel::setItems(std::vector<PaletteItem> items)
{
    m_items = std::move(items);
    layOut();
}

void PaletteModel::setSearch(const QString& text)
{
    m_words = wordsOf(text);
    layOut();
}

void PaletteModel::toggleFold(const QModelIndex& heading)
{
    if (const PaletteSection section = m_rows[heading.row()].section; m_folded.erase(section) == 0)
        m_folded.insert(section);
    layOut();
}

const PaletteItem* PaletteModel::itemAt(const QModelIndex& index) const
{
    return index.isValid() && m_rows[index.row()].item ? &*m_rows[index.row()].item : nullptr;
}

bool PaletteModel::isFolded(const QModelIndex& heading) const
{
    return m_words.isEmpty() && m_folded.contains(m_rows[heading.row()].section);
}

QModelIndex PaletteModel::indexOf(const QString& id) const
{
    const auto row =
        std::ranges::find_if(m_rows, [&](const Row& each) { return each.item && each.item->id == id; });
    return index(static_cast<int>(row - m_rows.begin()));
}

Placeable PaletteModel::placeableOf(const PaletteItem& item) const
{
    const Portrait portrait = m_thumbnails.of(item);
    Placeable placeable = item.placeable;
    placeable.picture = portrait.picture;
    placeable.extent = portrait.extent;
    return placeable;
}

int PaletteModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant PaletteModel::data(const QModelIndex& index, int role) const
{
    const PaletteItem* item = itemAt(index);
    if (!item)
        return index.isValid() && role == Qt::DisplayRole ? titleOf(m_rows[index.row()].section) : QVariant();
    switch (role) {
    case Qt::DisplayRole: return item->name;
    case Qt::AccessibleDescriptionRole: return item->detail;
    case Qt::DecorationRole: return m_thumbnails.closeUpOf(*item);
    case Qt::ToolTipRole:
        return item->name + '\n' + (item->obstacle.isEmpty() ? item->explanation : item->obstacle);
    default: return {};
    }
}

Qt::ItemFlags PaletteModel::flags(const QModelIndex& index) const
{
    const PaletteItem* item = itemAt(index);
    if (!item)
        return {};
    const bool canBeDragged = item->isPlaceable() && item->obstacle.isEmpty();
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable |
           (canBeDragged ? Qt::ItemIsDragEnabled : Qt::NoItemFlags);
}

QMimeData* PaletteModel::mimeData(const QModelIndexList& indexes) const
{
    const QModelIndex index = indexes.value(0);
    return flags(index).testFlag(Qt::ItemIsDragEnabled) ? new PlaceableData(placeableOf(*itemAt(index)))
                                                        : nullptr;
}

bool PaletteModel::matches(const PaletteItem& item) const
{
    const QString text =
        QStringList{item.name, item.detail, titleOf(item.section), item.image ? item.id : QString()}.join(
            ' ');
    return holdsEachWord(text, m_words);
}

void PaletteModel::layOut()
{
    std::vector<Row> rows;
    for (const PaletteItem& item : m_items) {
        if (!matches(item))
            continue;
        if (rows.empty() || rows.back().section != item.section)
            rows.push_back({item.section});
        if (!m_words.isEmpty() || !m_folded.contains(item.section))
            rows.push_back({item.section, item});
    }

    // Only the rows between those that stay at either end come and go.
    const auto same = std::mem_fn(&Row::standsFor);
    const auto first = static_cast<int>(std::ranges::mismatch(m_rows, rows, same).in1 - m_rows.begin());
    const auto keptAtEnd = static_cast<int>(
        std::mismatch(m_rows.rbegin(), m_rows.rend() - first, rows.rbegin(), rows.rend() - first, same)
            .first -
        m_rows.rbegin());
    if (const int end = rowCount() - keptAtEnd; end > first) {
        beginRemoveRows({}, first, end - 1);
        m_rows.erase(m_rows.begin() + first, m_rows.begin() + end);
        endRemoveRows();
    }
    if (const int end = static_cast<int>(rows.size()) - keptAtEnd; end > first) {
        beginInsertRows({}, first, end - 1);
        m_rows.insert(m_rows.begin() + first, rows.begin() + first, rows.begin() + end);
        endInsertRows();
    }
    m_rows = std::move(rows);
    if (!m_rows.empty())
        emit dataChanged(index(0), index(rowCount() - 1));
}

} // namespace tidepool
