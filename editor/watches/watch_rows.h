#pragma once

#include "editor/project/watching/watch_list.h"
#include "editor/watches/trace_plot.h"

class QCheckBox;
class QLabel;

namespace tidepool {

/// Why a field has no trace to show.
QString whyUntraced(Workspace& workspace, const Watch& field);

/// A watched field: its name and value, over its plot.
class FieldWatchRow final : public QWidget {
    Q_OBJECT

public:
    FieldWatchRow(Workspace& workspace, Watch watch);

    void present(PlotSpan span, bool isSelected);
    void setValueText(const QString& text);

signals:
    void chosen();

protected:
    void paintEvent(QPaintEvent*) override;
    void mousePressEvent(QMouseEvent*) override { emit chosen(); }
    void mouseDoubleClickEvent(QMouseEvent*) override;
    void focusInEvent(QFocusEvent*) override { emit chosen(); }

private:
    /// The one under the pointer, or else the present one.
    void showValue();

    Workspace& m_workspace;
    Watch m_watch;
    QString m_valueText;
    bool m_isSelected = false;
    QLabel* m_title;
    QLabel* m_value;
    QAction* m_pause;
    TracePlot* m_plot = new TracePlot;
};

/// A pause or a trail, with a box that switches it off and on.
class SwitchedWatchRow final : public QWidget {
public:
    SwitchedWatchRow(Workspace& workspace, Watch watch);

    void present();

private:
    Workspace& m_workspace;
    Watch m_watch;
    QCheckBox* m_box;
    QLabel* m_text;
    QLabel* m_problem;
};

} // namespace tidepool
