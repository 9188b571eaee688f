#include "editor/widgets/focus_ring.h"

#include "editor/theme/colors.h"

#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QLineEdit>
#include <QListView>
#include <QMenuBar>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>
#include <QTreeView>

namespace tidepool {
namespace {

template <class... Kinds>
bool isAnyOf(const QWidget& widget)
{
    return (qobject_cast<const Kinds*>(&widget) || ...);
}

/// Empty unless it is a list or a tree.
QRect currentRowOf(const QWidget& widget)
{
    if (!isAnyOf<QListView, QTreeView>(widget))
        return {};
    const auto& view = static_cast<const QAbstractItemView&>(widget);
    QRect row = view.visualRect(view.currentIndex());
    if (row.isValid() && isAnyOf<QTreeView>(widget))
        row = {0, row.top(), view.viewport()->width(), row.height()};
    return row.translated(view.viewport()->pos()) & view.viewport()->geometry();
}

} // namespace

FocusRing::FocusRing(QWidget& framed) : QWidget(&framed)
{
    setObjectName("focusRing");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    resize(framed.size());
    framed.installEventFilter(this);
    if (const auto* view = qobject_cast<QAbstractItemView*>(&framed); view && view->selectionModel())
        connect(view->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] { update(); });
    show();
}

bool FocusRing::isNeededBy(const QWidget& widget)
{
    if (widget.isWindow() || widget.window()->windowType() == Qt::Popup)
        return false;
    return widget.property("look") == "primary" ||
           !isAnyOf<QLineEdit, QPushButton, QToolButton, QCheckBox, QComboBox, QMenuBar>(widget);
}

bool FocusRing::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        resize(parentWidget()->size());
    return false;
}

void FocusRing::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto frame = [&painter](const QRectF& box, double inset, const QColor& color) {
        painter.setPen(color);
        painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), 5.5 - inset, 5.5 - inset);
    };
    // Two tones, so that it shows on a button of any colour.
    if (isAnyOf<QAbstractButton>(*parentWidget())) {
        frame(rect(), 1.5, colors().window);
        frame(rect(), 2.5, colors().window);
    }
    frame(rect(), 0.5, colors().accent);
    if (const QRect row = currentRowOf(*parentWidget()); row.isValid())
        frame(row, 0.5, colors().accent);
}

} // namespace tidepool
