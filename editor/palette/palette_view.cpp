#include "editor/palette/palette_view.h"

#include "editor/palette/palette_model.h"
#include "editor/theme/icons.h"
#include "editor/theme/theme.h"

#include <QDrag>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <algorithm>

namespace tidepool {
namespace {

constexpr int narrowestTile = 60;
constexpr int tileWellHeight = 46;
constexpr int tileLineHeight = 14;
constexpr int headingHeight = 26;

/// As high as the room, which cuts off its sides.
void paintPicture(QPainter& painter, const QImage& picture, const QRect& room)
{
    const qreal ratio = painter.device()->devicePixelRatioF();
    const int height = qRound(room.height() * ratio);
    // Pixel art stays crisp.
    const QImage scaled = picture.scaledToHeight(
        height, height >= 2 * picture.height() ? Qt::FastTransformation : Qt::SmoothTransformation);
    const int width = qRound(room.width() * ratio);
    painter.drawImage(room, scaled.copy((scaled.width() - width) / 2, 0, width, height));
}

} // namespace

class PaletteView::Delegate final : public QStyledItemDelegate {
public:
    explicit Delegate(PaletteView& view) : QStyledItemDelegate(&view), m_view(view) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override
    {
        // The list wraps as if it always had a scroll bar.
        const int width = std::max(narrowestTile, m_view.maximumViewportSize().width() -
                                                      m_view.verticalScrollBar()->sizeHint().width() - 1);
        const PaletteItem* item = m_view.m_model.itemAt(index);
        if (!item)
            return {width, headingHeight};
        return {width / (width / narrowestTile),
                tileWellHeight + 9 + tileLineHeight * (item->detail.isEmpty() ? 1 : 2)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (const PaletteItem* item = m_view.m_model.itemAt(index))
            paintTile(*painter, option, *item, index.data(Qt::DecorationRole).value<QImage>());
        else
            paintHeading(*painter, option.rect, index);
        painter->restore();
    }

private:
    void paintHeading(QPainter& painter, const QRect& rect, const QModelIndex& index) const
    {
        icon(m_view.m_model.isFolded(index) ? "chevron-right" : "chevron-down", colors().faintText)
            .paint(&painter, {rect.left() + 3, rect.center().y() - 4, 10, 10});
        painter.setFont(interfaceFont(12, QFont::DemiBold));
        painter.setPen(colors().mutedText);
        painter.drawText(rect.adjusted(18, 0, 0, 0), Qt::AlignVCenter, index.data().toString());
    }

    void paintTile(QPainter& painter, const QStyleOptionViewItem& option, const PaletteItem& item,
                   const QImage& picture) const
    {
        const bool isHeld = item.id == m_view.m_held;
        const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
        const QRect well(option.rect.left() + 2, option.rect.top() + 1, option.rect.width() - 4,
                         tileWellHeight);
        painter.setPen(isHeld     ? QPen(colors().accent, 1.5)
                       : hasFocus ? QPen(colors().faintText)
                                  : QPen(Qt::NoPen));
        // What a game draws is white by default, and would not show on a light tile.
        const Colors& ground = picture.isNull() ? colors() : overlayColors();
        painter.setBrush(isHeld                                           ? ground.selected
                         : option.state.testFlag(QStyle::State_MouseOver) ? ground.hover
                                                                          : ground.raised);
        painter.drawRoundedRect(QRectF(well).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);

        painter.setOpacity(item.obstacle.isEmpty() ? 1 : 0.4);
        if (picture.isNull())
            icon(item.iconName, item.isMissing ? colors().warning : colors().mutedText)
                .paint(&painter, {well.center() - QPoint(10, 10), QSize(22, 22)});
        else
            paintPicture(painter, picture, well.adjusted(2, 2, -2, -2));

        QRect line(option.rect.left() + 1, well.bottom() + 3, option.rect.width() - 2, tileLineHeight);
        const auto write = [&](const QString& text, int pixels, const QColor& color) {
            painter.setFont(interfaceFont(pixels));
            painter.setPen(color);
            painter.drawText(line, Qt::AlignCenter,
                             painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
            line.translate(0, tileLineHeight);
        };
        write(item.name, 11, colors().text);
        write(item.detail, 10, item.isMissing ? colors().warning : colors().mutedText);
    }

    PaletteView& m_view;
};

PaletteView::PaletteView(PaletteModel& model) : m_model(model)
{
    setObjectName("palette");
    setAccessibleName("Palette");
    setModel(&model);
    setItemDelegate(new Delegate(*this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportMargins(7, 0, 0, 0);
    setDragDropMode(DragOnly);
    setDropIndicatorShown(false);
    setContextMenuPolicy(Qt::CustomContextMenu);
    viewport()->setAttribute(Qt::WA_Hover);
    // A tile grows when it gains a second line.
    connect(&model, &QAbstractItemModel::dataChanged, this,
            [this](const QModelIndex&, const QModelIndex&, const QList<int>& roles) {
                if (roles.isEmpty())
                    scheduleDelayedItemsLayout();
            });
}

void PaletteView::setHeld(const QString& id)
{
    m_held = id;
    viewport()->update();
}

bool PaletteView::foldAt(const QMouseEvent& event)
{
    const QModelIndex index = indexAt(event.position().toPoint());
    if (event.button() != Qt::LeftButton || !index.isValid() || m_model.itemAt(index))
        return false;
    m_model.toggleFold(index);
    return true;
}

void PaletteView::mousePressEvent(QMouseEvent* event)
{
    if (!foldAt(*event))
        QListView::mousePressEvent(event);
}

void PaletteView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (!foldAt(*event))
        QListView::mouseDoubleClickEvent(event);
}

void PaletteView::startDrag(Qt::DropActions)
{
    QMimeData* dragged = m_model.mimeData({currentIndex()});
    if (!dragged)
        return;
    // With no picture, which would hide the viewport's preview.
    auto* drag = new QDrag(this);
    drag->setMimeData(dragged);
    drag->exec(Qt::CopyAction);
}

} // namespace tidepool
