#pragma once

#include <QListView>

namespace tidepool {

class PaletteModel;

/// Tiles in as many columns as fit, under headings that fold.
class PaletteView final : public QListView {
    Q_OBJECT

public:
    explicit PaletteView(PaletteModel& model);

    /// Marks the tile of the item that is held for stamping. Empty for none.
    void setHeld(const QString& id);
    const QString& held() const { return m_held; }

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void startDrag(Qt::DropActions) override;

private:
    class Delegate;

    /// Returns whether the click was on a heading.
    bool foldAt(const QMouseEvent& event);

    PaletteModel& m_model;
    QString m_held;
};

} // namespace tidepool
