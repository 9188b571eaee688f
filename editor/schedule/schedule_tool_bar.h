#pragma once

#include "editor/schedule/graph/diagram_export.h"

#include <QWidget>

class QComboBox;

namespace tidepool {

class ScheduleView;

/// Searches, filters, zooms and exports the graph.
class ScheduleToolBar final : public QWidget {
    Q_OBJECT

public:
    /// `pages` and `enlarge` get buttons.
    ScheduleToolBar(ScheduleView& view, const QList<QAction*>& pages, QAction* enlarge);

    const DiagramFilter& filter() const { return m_filter; }
    /// Offers what the plan's systems touch, and silently drops from the filter what the plan lacks.
    void setPlan(const Plan& plan);

signals:
    void filterChanged();
    void exportWanted(tidepool::PictureFormat format);

private:
    QAction* addTool(const char* iconName, const QString& text, const QList<QKeySequence>& keys);
    void addSearch();
    void addFilters();
    void addExport();
    void setFocusOnSelected(bool isOn);

    ScheduleView& m_view;
    QComboBox* m_subjects;
    QAction* m_focus = nullptr;
    DiagramFilter m_filter;
};

} // namespace tidepool
