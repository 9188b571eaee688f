#include "editor/widgets/drop_down.h"

#include "editor/theme/icons.h"
#include "editor/theme/theme.h"

#include <QPainter>
#include <QWheelEvent>

namespace tidepool {

DropDown::DropDown()
{
    setLook(this, "field");
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
}

void DropDown::paintEvent(QPaintEvent* event)
{
    QComboBox::paintEvent(event);
    QPainter painter(this);
    icon("chevron-down")
        .paint(&painter, {width() - 17, height() / 2 - 5, 10, 10}, {},
               isEnabled() ? QIcon::Normal : QIcon::Disabled);
}

void DropDown::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

} // namespace tidepool
