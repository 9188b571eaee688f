#include "editor/hierarchy/hierarchy_delegate.h"

#include "editor/hierarchy/hierarchy_model.h"
#include "editor/theme/colors.h"
#include "editor/theme/theme.h"
#include "editor/widgets/line_painter.h"

namespace tidepool {

void HierarchyDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const
{
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    if (isSelected)
        painter->fillRect(option.rect, colors().selected);

    const QColor aside = isSelected ? colors().mutedText : colors().faintText;
    LinePainter line(*painter, option.rect.adjusted(2, 0, -10, 0));
    line.writeAtEnd(index.data(HierarchyModel::FigureRole).toString(), aside, interfaceFont(11));
    if (!index.parent().isValid()) {
        line.write(index.data().toString(), colors().mutedText, interfaceFont(12, QFont::DemiBold));
        return;
    }
    line.addIcon(index.data(Qt::DecorationRole).value<QIcon>());
    line.write(index.data().toString(), colors().text, interfaceFont());
    line.write(index.data(HierarchyModel::DetailRole).toString(), aside, interfaceFont(11));
}

} // namespace tidepool
