#pragma once

#include <QComboBox>

namespace tidepool {

/// A combo box that leaves the wheel to the panel around it: scrolling past must change nothing.
class DropDown final : public QComboBox {
public:
    DropDown();

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
};

} // namespace tidepool
