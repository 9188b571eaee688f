#include "editor/watches/changes_pane.h"

#include "editor/project/workspace.h"
#include "editor/watches/change_list.h"
#include "editor/watches/watch_rows.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/drop_down.h"
#include "editor/widgets/empty_state.h"

#include <QBoxLayout>

namespace tidepool {

ChangesPane::ChangesPane(Workspace& workspace)
    : m_workspace(workspace),
      m_title(new ElidedLabel({}, "muted")),
      m_authors(new DropDown),
      m_list(new ChangeList(workspace)),
      m_empty(new EmptyState("clock-history", m_list))
{
    m_title->setObjectName("changesTitle");
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_authors->setObjectName("authors");
    m_authors->setToolTip("List only the changes that one author made");
    m_authors->setFixedWidth(124);
    m_authors->addItem("By anyone");
    QBoxLayout* heading = makeRow(nullptr, {8, 2, 8, 4}, 8);
    heading->addWidget(m_title, 1);
    heading->addWidget(m_authors);
    QBoxLayout* column = makeColumn(this);
    column->addLayout(heading);
    column->addWidget(m_list, 1);

    connect(m_authors, &QComboBox::activated, this, [this] {
        m_list->reset(chosenAuthor());
        present(m_field);
    });
}

void ChangesPane::present(const std::optional<Watch>& field)
{
    if (m_field != field) {
        m_field = field;
        m_authors->setCurrentIndex(0);
        while (m_authors->count() > 1)
            m_authors->removeItem(1);
        m_list->reset({});
    }
    const GameReport& report = m_workspace.game().report();
    const WatchList::Entry* entry = field ? m_workspace.watches().find(*field) : nullptr;
    const Trace* trace = entry ? m_workspace.watches().traceOf(*entry) : nullptr;
    m_list->present(trace, report.history.position);
    listAuthors();

    const int count = m_list->changes().count();
    const bool isReplaying = trace && !report.traces->areComplete;
    m_title->setText(!trace ? "Who changed this?"
                            : counted(count, "change", "changes") + (isReplaying ? " so far" : "") + " to " +
                                  entry->title());
    m_authors->setEnabled(trace != nullptr);
    if (count > 0)
        m_empty->setText({});
    else if (!entry)
        m_empty->setText("The changes of a watched field are listed here.");
    else if (!trace || isReplaying)
        m_empty->setText(whyUntraced(m_workspace, *field));
    else if (!trace->at(report.history.last))
        m_empty->setText("No change so far. Play on to see what the recorded input does now.");
    else
        m_empty->setText("No change for as long as history goes back.");
}

void ChangesPane::listAuthors()
{
    for (const std::string& author : m_list->changes().authors()) {
        if (m_authors->findText(toQString(author)) < 0)
            m_authors->addItem(toQString(author));
    }
}

std::string ChangesPane::chosenAuthor() const
{
    return m_authors->currentIndex() > 0 ? m_authors->currentText().toStdString() : std::string();
}

} // namespace tidepool
