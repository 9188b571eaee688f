#pragma once

#include <QLabel>

#include <memory>

class QScrollArea;

namespace tidepool {

class Workspace;
struct Program;

/// Shows the text of explanation.h, and follows its links.
class LinkedText final : public QLabel {
public:
    LinkedText(Workspace& workspace, const QString& name);

    /// The links lead into `program`.
    void setProse(std::shared_ptr<const Program> program, const QString& text);

private:
    std::shared_ptr<const Program> m_program;
};

/// A page that scrolls only up and down.
QScrollArea* makeScrolledPage(QWidget* contents);

} // namespace tidepool
