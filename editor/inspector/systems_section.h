#pragma once

#include "editor/project/source_link.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace tidepool {

class Workspace;
struct EntityShape;

/// The systems and views that run for the selected entity and, for the others, the filter that
/// fails. It starts folded, and hides itself unless exactly one entity is selected.
class SystemsSection final : public QWidget {
public:
    explicit SystemsSection(Workspace& workspace);

private:
    void refresh();
    /// As rich text, whose links index m_links.
    QString listFor(const EntityShape& shape);
    QString link(const std::string& text, SourceRange range, const QColor& color);

    Workspace& m_workspace;
    QToolButton* m_fold;
    QLabel* m_list;
    bool m_isOpen = false;
    std::vector<SourceLink> m_links;
};

} // namespace tidepool
