#pragma once

#include "editor/project/selection.h"

#include <QElapsedTimer>

class QAction;

namespace tidepool {

/// What was selected before, to go back and forward in.
class SelectionHistory final : public QObject {
public:
    SelectionHistory(Selection& selection, QObject* parent);

    QAction* backAction() const { return m_back; }
    QAction* forwardAction() const { return m_forward; }
    void clear();

private:
    void record();
    void goTo(std::size_t place);
    void showWays();

    Selection& m_selection;
    QAction* m_back;
    QAction* m_forward;
    std::vector<std::vector<Selectable>> m_visits;
    std::size_t m_place = 0;
    QElapsedTimer m_sinceRecord;
};

} // namespace tidepool
