#include "editor/archetypes/archetypes_panel.h"

#include "editor/project/captions.h"
#include "editor/project/workspace.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/empty_state.h"
#include "editor/widgets/figure_table.h"

#include <QBoxLayout>
#include <QLineEdit>

#include <algorithm>

namespace tidepool {
namespace {

QString componentNames(const Program& program, const std::vector<ComponentId>& components)
{
    QStringList names;
    for (const ComponentId component : components)
        names << toQString(program[component].type->name);
    return names.join(", ");
}

FigureRow archetypeRow(const Program& program, const ArchetypeUsage& archetype)
{
    const bool isMatch = archetype.world == code::WorldKind::Match;
    const QString dense =
        archetype.dense.empty() ? "No components" : componentNames(program, archetype.dense);
    const QString sparse = componentNames(program, archetype.sparse);

    QStringList lines{dense};
    if (!sparse.isEmpty())
        lines << "Sparse, so on some rows or none: " + sparse;
    const QString targets = archetype.targetSets > 1
                                ? QString(" in %1 archetypes").arg(countText(archetype.targetSets))
                                : QString();
    if (!targets.isEmpty())
        lines << "Each set of targets has an archetype of its own. With many, [Sparse] is quicker.";
    lines << (isMatch ? "In the match" : "In the local world")
          << QString("Room for %1 rows, in %2")
                 .arg(countText(archetype.capacity), counted(archetype.chunks, "chunk", "chunks"));
    return {.key = (isMatch ? "match " : "local ") + dense,
            .name = (sparse.isEmpty() ? dense : dense + " (" + sparse + ')') + targets,
            .figures = {{countText(archetype.rows), static_cast<double>(archetype.rows)},
                        {memoryText(archetype.bytes), static_cast<double>(archetype.bytes)}},
            .icon = Caption{isMatch ? Caption::Kind::MatchEntity : Caption::Kind::LocalEntity}.icon(),
            .toolTip = lines.join('\n')};
}

} // namespace

ArchetypesPanel::ArchetypesPanel(Workspace& workspace)
    : m_workspace(workspace),
      m_search(makeSearchField("Search components")),
      m_total(makeLabel({}, "faint")),
      m_table(new FigureTable("Components", {{"Rows", "One for each entity", 64},
                                             {"Memory",
                                              "Of its columns, with their spare room and the last tick's "
                                              "values. What text and containers hold is not counted.",
                                              78}})),
      m_empty(new EmptyState("table", m_table->viewport()))
{
    m_table->setObjectName("archetypes");
    m_table->setRootIsDecorated(false);
    m_total->setObjectName("archetypeTotal");
    QBoxLayout* row = makeRow(nullptr, {0, 2, 2, 4}, 10);
    row->addWidget(m_search, 1);
    row->addWidget(m_total);
    QBoxLayout* column = makeColumn(this, {8, 0, 8, 0});
    column->addLayout(row);
    column->addWidget(m_table, 1);

    connect(m_search, &QLineEdit::textChanged, this, &ArchetypesPanel::refresh);
    connect(&workspace.game(), &RunningGame::updated, this, [this] {
        if (isVisible())
            refresh();
    });
}

void ArchetypesPanel::showEvent(QShowEvent*)
{
    refresh();
}

void ArchetypesPanel::refresh()
{
    const GameReport& report = m_workspace.game().report();
    const QStringList words = wordsOf(m_search->text());
    std::vector<FigureRow> rows;
    std::size_t entities = 0;
    std::size_t bytes = 0;
    for (const ArchetypeUsage& archetype : report.archetypes) {
        FigureRow row = archetypeRow(*report.program, archetype);
        if (!holdsEachWord(row.name, words))
            continue;
        rows.push_back(std::move(row));
        entities += archetype.rows;
        bytes += archetype.bytes;
    }
    m_table->present(rows);
    m_total->setText(counted(entities, "entity", "entities") + " in " + memoryText(bytes));
    m_empty->setText(!rows.empty()               ? ""
                     : report.archetypes.empty() ? "There are no entities."
                                                 : "No archetype has such components.");
}

} // namespace tidepool
