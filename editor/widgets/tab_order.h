#pragma once

#include <QWidget>

#include <vector>

namespace tidepool {

/// Whether it is enabled, visible and not in a dock that lies behind another.
bool canHoldFocus(const QWidget& widget);

/// Where Tab stops, in the order of reading: rows from the top, and columns from the left.
std::vector<QWidget*> tabStopsIn(QWidget& area);

/// Moves the focus of a window to its next or previous stop. Returns false if it has none.
bool stepFocus(QWidget& window, bool isForward);

/// A widget within which Tab goes by what is seen. Qt goes by the order in which widgets were made.
template <class Widget>
class InReadingOrder : public Widget {
public:
    using Widget::Widget;

protected:
    bool focusNextPrevChild(bool isForward) override { return stepFocus(*this->window(), isForward); }
};

} // namespace tidepool
