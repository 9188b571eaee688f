#pragma once

#include "editor/inspector/inspector_context.h"
#include "editor/project/edges/edge_watch.h"

#include <QWidget>

#include <map>

class QLabel;

namespace tidepool {

class SectionHeading;
class SourceList;

/// The entities that have edges to those that are selected, by relationship. It hides while there are none.
class IncomingSection final : public QWidget {
public:
    explicit IncomingSection(InspectorContext& context);

private:
    struct Part {
        QWidget* widget = nullptr;
        QLabel* name = nullptr;
        QLabel* count = nullptr;
        SourceList* list = nullptr;
    };

    void followSelection();
    void watch(std::size_t most);
    void present();
    const Part& partFor(const std::string& relationship);
    /// Waits for the whole list, if that is not there yet.
    void selectSources(const std::string& relationship);

    Workspace& m_workspace;
    EdgeWatch m_watch;
    std::size_t m_most = 0;
    /// The relationship whose sources are to be selected, or empty.
    std::string m_wanted;
    SectionHeading* m_heading;
    QWidget* m_body;
    std::map<std::string, Part> m_parts;
};

} // namespace tidepool
