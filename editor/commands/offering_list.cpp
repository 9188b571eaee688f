#include "editor/commands/offering_list.h"

#include "editor/theme/colors.h"
#include "editor/theme/theme.h"
#include "editor/widgets/line_painter.h"

#include <QStyledItemDelegate>

#include <algorithm>

namespace tidepool {

class OfferingList::Delegate final : public QStyledItemDelegate {
public:
    explicit Delegate(OfferingList& list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return {0, rowHeight}; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const FoundOffering& row = m_list.m_rows[index.row()];
        const Offering& offering = row.offering;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        const bool isCurrent = index.row() == m_list.currentRow();
        if (isCurrent || option.state.testFlag(QStyle::State_MouseOver)) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(isCurrent ? colors().selected : colors().raised);
            painter->drawRoundedRect(option.rect, 4, 4);
        }
        offering.icon.paint(painter, {option.rect.left() + 8, option.rect.center().y() - 6, 14, 14},
                            Qt::AlignCenter, offering.isEnabled ? QIcon::Normal : QIcon::Disabled);
        QRect room = option.rect.adjusted(30, 0, -6, 0);
        paintKeys(*painter, offering, room);
        paintText(*painter, row, room);

        LinePainter rest(*painter, room.adjusted(10, 0, 0, 0));
        const QColor& aside = isCurrent ? colors().mutedText : colors().faintText;
        rest.writeAtEnd(!offering.isEnabled ? "not available now"
                        : row.isRecent      ? "recent"
                                            : "",
                        aside, interfaceFont(11));
        rest.write(offering.remark, aside, interfaceFont(12));
        painter->restore();
    }

private:
    /// Takes what it uses from the end of `room`.
    static void paintKeys(QPainter& painter, const Offering& offering, QRect& room)
    {
        painter.setFont(interfaceFont(11));
        for (auto keys = offering.keys.rbegin(); keys != offering.keys.rend(); ++keys) {
            const int width = painter.fontMetrics().horizontalAdvance(*keys) + 12;
            const QRectF cap(room.right() - width + 0.5, room.center().y() - 8.5, width, 19);
            painter.setPen(colors().border);
            painter.setBrush(colors().well);
            painter.drawRoundedRect(cap, 4, 4);
            painter.setPen(offering.isEnabled ? colors().mutedText : colors().faintText);
            painter.drawText(cap, Qt::AlignCenter, *keys);
            room.setRight(room.right() - width - 6);
        }
    }

    /// Takes what it uses from the start of `room`.
    static void paintText(QPainter& painter, const FoundOffering& row, QRect& room)
    {
        const Offering& offering = row.offering;
        const auto isMatched = [&row](int place) { return std::ranges::binary_search(row.letters, place); };
        const auto size = static_cast<int>(offering.text.size());
        for (int start = 0, end = 0; start < size && room.width() > 0; start = end) {
            do
                ++end;
            while (end < size && end != offering.nameStart && isMatched(end) == isMatched(start));
            painter.setFont(interfaceFont(13, isMatched(start) ? QFont::Bold : QFont::Normal));
            painter.setPen(!offering.isEnabled          ? colors().faintText
                           : isMatched(start)           ? colors().accent
                           : start < offering.nameStart ? colors().mutedText
                                                        : colors().text);
            const QString run = offering.text.sliced(start, end - start);
            const int width = painter.fontMetrics().horizontalAdvance(run);
            painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                             width < room.width()
                                 ? run
                                 : painter.fontMetrics().elidedText(run, Qt::ElideRight, room.width()));
            room.setLeft(room.left() + width);
        }
    }

    const OfferingList& m_list;
};

OfferingList::OfferingList()
{
    setItemDelegate(new Delegate(*this));
    setFocusPolicy(Qt::NoFocus);
    setMouseTracking(true);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void OfferingList::present(std::vector<FoundOffering> rows)
{
    clear();
    m_rows = std::move(rows);
    for (const FoundOffering& row : m_rows)
        addItem(row.offering.text);
    setCurrentRow(0);
}

const Offering* OfferingList::current() const
{
    return currentRow() < 0 ? nullptr : &m_rows[currentRow()].offering;
}

} // namespace tidepool
