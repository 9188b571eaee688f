#include "editor/inspector/edges/incoming_section.h"

#include "editor/inspector/edges/source_list.h"
#include "editor/inspector/section_heading.h"
#include "editor/project/workspace.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"

#include <QAction>
#include <QBoxLayout>

#include <algorithm>

namespace tidepool {
namespace {

/// More are fetched as the list is scrolled.
constexpr std::size_t sourcesListedAtFirst = 200;

} // namespace

IncomingSection::IncomingSection(InspectorContext& context)
    : m_workspace(context.workspace),
      m_watch(context.workspace),
      m_heading(new SectionHeading(context.fields, "incoming edges", "Incoming")),
      m_body(new QWidget)
{
    setObjectName("incoming edges");
    m_heading->setToolTip("The entities that have edges to this one");
    makeColumn(m_body, {11, 4, 0, 2}, 4);
    QBoxLayout* column = makeColumn(this, {0, 6, 0, 0});
    column->addWidget(m_heading);
    column->addWidget(m_body);

    connect(m_heading, &QToolButton::clicked, this, &IncomingSection::present);
    connect(&m_watch, &EdgeWatch::changed, this, &IncomingSection::present);
    // Never at once: a click in one of the lists may be what selects.
    connect(&m_workspace.selection(), &Selection::changed, this, &IncomingSection::followSelection,
            Qt::QueuedConnection);
    followSelection();
    present();
}

void IncomingSection::followSelection()
{
    m_wanted.clear();
    for (const auto& [name, part] : m_parts) {
        part.list->setCurrentIndex({});
        part.list->scrollToTop();
    }
    watch(sourcesListedAtFirst);
}

void IncomingSection::watch(std::size_t most)
{
    m_most = most;
    const std::vector<Selectable>& items = m_workspace.selection().items();
    if (items.empty() || items.size() > RunningGame::mostInspected)
        m_watch.stop();
    else
        m_watch.watch({.reach = EdgeQuery::Reach::Incoming, .entities = items, .most = most});
}

void IncomingSection::present()
{
    const std::vector<EdgeGroup>& groups = m_watch.groups();
    for (const auto& [name, part] : m_parts) {
        if (std::ranges::count(groups, name, &EdgeGroup::relationship) == 0)
            part.widget->hide();
    }
    auto* column = static_cast<QBoxLayout*>(m_body->layout());
    std::size_t total = 0;
    for (int place = 0; const EdgeGroup& group : groups) {
        const Part& part = partFor(group.relationship);
        placeIn(*column, part.widget, place++);
        part.name->setToolTip(explanationOf(group.traits));
        part.count->setText(counted(group.count, "source", "sources"));
        part.list->present(group);
        part.widget->show();
        total += group.count;
    }
    m_heading->setAside(counted(total, "edge", "edges"));
    m_heading->showOpen(!m_heading->isFolded());
    m_body->setVisible(!m_heading->isFolded());
    setHidden(groups.empty());
    if (!m_wanted.empty())
        selectSources(std::exchange(m_wanted, {}));
}

const IncomingSection::Part& IncomingSection::partFor(const std::string& relationship)
{
    Part& part = m_parts[relationship];
    if (part.widget)
        return part;
    part = {new QWidget, makeLabel(toQString(lastPartOf(relationship)), "title"),
            new ElidedLabel({}, "faint"), new SourceList(m_workspace)};
    part.widget->setObjectName("incoming " + toQString(relationship));
    part.count->setObjectName("count");
    part.list->setAccessibleName("Sources of " + part.name->text());
    QAction* selectAll = makeAction({}, "Select All", {}, part.widget);
    QToolButton* button = makeLinkButton(selectAll);
    connect(selectAll, &QAction::triggered, this, [this, relationship] { selectSources(relationship); });
    connect(
        part.list, &SourceList::exhausted, this,
        [this, relationship] {
            const auto group = std::ranges::find(m_watch.groups(), relationship, &EdgeGroup::relationship);
            if (group != m_watch.groups().end())
                watch(std::max(m_most, 4 * group->edges.size()));
        },
        Qt::QueuedConnection);

    QBoxLayout* line = makeRow(nullptr, {}, 6);
    line->addWidget(part.name);
    line->addWidget(part.count, 1);
    line->addWidget(button);
    QBoxLayout* column = makeColumn(part.widget);
    column->addLayout(line);
    column->addWidget(part.list);
    return part;
}

void IncomingSection::selectSources(const std::string& relationship)
{
    const auto group = std::ranges::find(m_watch.groups(), relationship, &EdgeGroup::relationship);
    if (group == m_watch.groups().end())
        return;
    if (group->edges.size() < group->count) {
        m_wanted = relationship;
        return watch(EdgeQuery().most);
    }
    std::vector<Selectable> sources;
    sources.reserve(group->edges.size());
    for (const EdgeGroup::Ends& ends : group->edges)
        sources.push_back(m_workspace.scene().itemOf(ends.source));
    m_workspace.selection().set(std::move(sources));
}

} // namespace tidepool
