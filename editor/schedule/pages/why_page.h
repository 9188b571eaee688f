#pragma once

#include "editor/schedule/graph/diagram_painter.h"

#include <QWidget>

class QLabel;

namespace tidepool {

class LinkedText;
class SystemEntities;
class Workspace;

/// Puts what is selected in the graph into words, with its price, and lists a system's entities.
class WhyPage final : public QWidget {
public:
    explicit WhyPage(Workspace& workspace);

    void describe(const Diagram& diagram, const DiagramMarks& marks);

private:
    QLabel* m_price;
    LinkedText* m_explanation;
    SystemEntities* m_entities;
};

} // namespace tidepool
