#pragma once

#include "editor/project/selection.h"

namespace tidepool {

class HierarchyModel;
class HierarchyView;

/// Keeps the rows that are in view where they are, while others come and go above them.
class ScrollAnchor {
public:
    ScrollAnchor(HierarchyView& view, const HierarchyModel& model) : m_view(view), m_model(model) {}

    /// Before the rows change.
    void drop();
    /// After they have. If the list has become too short, as it does when time is wound back, the place
    /// is returned to once the list is long enough, unless the user scrolls first.
    void haul();

private:
    HierarchyView& m_view;
    const HierarchyModel& m_model;
    /// From the top of the view down.
    std::vector<Selectable> m_inView;
    int m_value = 0;
    /// Where the view was left, if that fell short.
    std::optional<int> m_shortfall;
};

} // namespace tidepool
