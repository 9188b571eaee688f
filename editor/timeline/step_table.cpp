#include "editor/timeline/step_table.h"

#include "editor/project/captions.h"
#include "editor/project/workspace.h"
#include "editor/theme/icons.h"
#include "editor/theme/switching.h"
#include "editor/theme/theme.h"
#include "editor/widgets/wording.h"

#include <QHeaderView>

namespace tidepool {
namespace {

enum StepColumn : std::uint8_t { WhoColumn, WhatColumn, BeforeColumn, AfterColumn };

constexpr int stepLeadRole = Qt::UserRole;

QString whatHappened(const WorldDifference& difference)
{
    using Kind = WorldDifference::Kind;
    QString subject = toQString(difference.subject);
    switch (difference.kind) {
    case Kind::Changed: break;
    case Kind::Added: return "added " + subject;
    case Kind::Removed: return "removed " + subject;
    case Kind::Spawned: return "spawned";
    case Kind::Destroyed: return "destroyed";
    case Kind::Reparented: return "parent";
    }
    return subject;
}

/// Its name may hold dots too, so the longest that fits is the one.
std::string singletonOwning(const Program& program, std::string path)
{
    while (!program.findSingleton(path) && path.find('.') != std::string::npos)
        path.erase(path.rfind('.'));
    return path;
}

} // namespace

StepTable::StepTable(Workspace& workspace) : m_workspace(workspace)
{
    setObjectName("stepTable");
    setLook(this, "roomy");
    setHeaderLabels({"Entity", "Field", "Before", "After"});
    header()->setSectionResizeMode(QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(40);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setSectionsMovable(false);
    setUniformRowHeights(true);
    setIndentation(6);
    setRootIsDecorated(false);
    setFont(interfaceFont(12));
    setIconSize({12, 12});
    const auto follow = [this](const QTreeWidgetItem* row) {
        if (const QVariant index = row->data(0, stepLeadRole); index.isValid()) {
            // A copy, since following it may change the table.
            const Lead lead = m_leads[index.toUInt()];
            lead();
        }
    };
    connect(this, &QTreeWidget::itemClicked, this, follow);
    connect(this, &QTreeWidget::itemActivated, this, follow);
}

void StepTable::present(const Stepper::ShownStep* shown)
{
    clear();
    m_leads.clear();
    if (!shown)
        return;
    addDifferences(*shown);
    addQueued(*shown);
    addReactions(*shown);
    for (int index = 0; index < topLevelItemCount(); ++index)
        topLevelItem(index)->setHidden(topLevelItem(index)->childCount() == 0);
    expandAll();
}

void StepTable::addDifferences(const Stepper::ShownStep& shown)
{
    const Excerpt<WorldDifference>& differences = shown.step.differences;
    QTreeWidgetItem& heading = addHeading("Changed", differences.count, differences.items.size());
    for (const WorldDifference& difference : differences.items) {
        const QStringList cells{whatHappened(difference), toQString(difference.before),
                                toQString(difference.after)};
        if (!difference.entity.isNull()) {
            addEntityRow(heading, shown, difference.entity, cells);
            continue;
        }
        const SingletonRef singleton{singletonOwning(*shown.program, difference.subject)};
        addRow(heading, Caption{Caption::Kind::Singleton}.icon(),
               QStringList(toQString(singleton.name)) + cells,
               [this, singleton] { m_workspace.selection().select(singleton); });
    }
}

void StepTable::addQueued(const Stepper::ShownStep& shown)
{
    const Excerpt<TickStep::Queued>& all = shown.step.queued;
    QTreeWidgetItem& heading = addHeading("Queued", all.count, all.items.size());
    for (const TickStep::Queued& queued : all.items) {
        const QStringList cells{toQString(queued.verb), {}, toQString(queued.detail)};
        if (const SourceLink link{shown.program->sources, queued.source}; link.isSomewhere())
            addRow(heading, icon("plus-lg", colors().matchEntity),
                   QStringList("New " + idText(queued.entity)) + cells,
                   [this, link] { m_workspace.reveal(link); });
        else if (queued.entity.isNull())
            addRow(heading, icon("broadcast"), QStringList("The world") + cells, [] {});
        else
            addEntityRow(heading, shown, queued.entity, cells);
    }
}

void StepTable::addReactions(const Stepper::ShownStep& shown)
{
    const std::vector<TickStep::Reaction>& reactions = shown.step.reactions;
    QTreeWidgetItem& heading = addHeading("Handlers and tasks", reactions.size(), reactions.size());
    for (const TickStep::Reaction& reaction : reactions) {
        const SourceLink link{shown.program->sources, reaction.declaredAt};
        const QString runs = reaction.runs == 1 ? "once" : countText(reaction.runs) + " times";
        addRow(heading, icon(reaction.isTask ? "hourglass-split" : "lightning-fill", colors().call),
               {toQString(reaction.name),
                (reaction.isTask ? "went on " : "ran ") + runs,
                {},
                link.fileAndLine()},
               [this, link] { m_workspace.reveal(link); })
            .setData(AfterColumn, Qt::ForegroundRole, themedBrush(colors().accent));
    }
}

QTreeWidgetItem& StepTable::addHeading(const QString& title, std::size_t count, std::size_t listed)
{
    const QString amount =
        listed < count ? "the first " + countText(listed) + " of " + countText(count) : countText(count);
    auto* heading = new QTreeWidgetItem(this, {title + ": " + amount});
    heading->setFirstColumnSpanned(true);
    heading->setFlags(Qt::ItemIsEnabled);
    heading->setFont(WhoColumn, interfaceFont(12, QFont::DemiBold));
    heading->setData(WhoColumn, Qt::ForegroundRole, themedBrush(colors().mutedText));
    return *heading;
}

QTreeWidgetItem& StepTable::addRow(QTreeWidgetItem& heading, const QIcon& rowIcon, const QStringList& cells,
                                   Lead lead)
{
    auto* row = new QTreeWidgetItem(&heading);
    for (int column = 0; column < cells.size(); ++column) {
        row->setText(column, QString(cells[column]).replace('\n', ' '));
        row->setToolTip(column, cells[column]);
    }
    row->setIcon(WhoColumn, rowIcon);
    row->setData(BeforeColumn, Qt::ForegroundRole, themedBrush(colors().mutedText));
    row->setData(AfterColumn, Qt::ForegroundRole, themedBrush(colors().number));
    row->setData(0, stepLeadRole, static_cast<uint>(m_leads.size()));
    m_leads.push_back(std::move(lead));
    return *row;
}

void StepTable::addEntityRow(QTreeWidgetItem& heading, const Stepper::ShownStep& shown, Entity entity,
                             const QStringList& cells)
{
    const EntityRef ref{code::WorldKind::Match, entity};
    std::optional<Caption> caption = captionOf(m_workspace.game().report(), ref);
    if (!caption)
        caption = captionOf(GameReport{.program = shown.program, .entities = shown.earlierEntities}, ref);
    const Caption known = caption.value_or(Caption{Caption::Kind::MatchEntity, "Entity"});
    addRow(heading, known.icon(), QStringList(known.name + ' ' + idText(entity)) + cells,
           [this, ref] { m_workspace.selection().select(m_workspace.scene().itemOf(ref)); });
}

} // namespace tidepool
