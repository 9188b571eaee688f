#pragma once

#include <QSplitter>

class QActionGroup;

namespace tidepool {

/// The graph and the pages about it. Where there is height, all the pages stand in a row below the
/// graph; in a low dock, at most one stands beside it.
class SchedulePages final : public QSplitter {
    Q_OBJECT

public:
    explicit SchedulePages(QWidget* graph);

    /// Returns the action that opens and closes the page, which is hidden while all are on show.
    QAction* addPage(const QString& title, QWidget* contents, int stretch);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Page {
        QAction* action;
        QWidget* frame;
        QWidget* heading;
    };

    void arrange();

    QWidget* m_row;
    QActionGroup* m_choice;
    std::vector<Page> m_pages;
};

} // namespace tidepool
