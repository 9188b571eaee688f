#include "editor/inspector/inspector_panel.h"

#include "core/base/overloaded.h"
#include "editor/inspector/inspector_header.h"
#include "editor/project/workspace.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/empty_state.h"

#include <QApplication>
#include <QBoxLayout>
#include <QScrollArea>

#include <algorithm>

namespace tidepool {
namespace {

/// The runtime alone sets singletons such as `Time`.
bool isBuiltInSingleton(const Selectable& item, const Program* program)
{
    const auto* singleton = std::get_if<SingletonRef>(&item);
    const std::optional<SingletonId> id =
        singleton && program ? program->findSingleton(singleton->name) : std::nullopt;
    return id && program->sources->isInPrelude((*program)[*id].type->declaredAt);
}

} // namespace

InspectorPanel::InspectorPanel(Workspace& workspace)
    : m_workspace(workspace),
      m_header(new InspectorHeader(workspace)),
      m_readOnlyNote(makeLabel({}, "faint")),
      m_empty(new EmptyState("cursor", this))
{
    m_context.describe = [this](EntityRef entity) { return captionOf(m_workspace.game().report(), entity); };
    // Queued, since a new selection deletes the editor that asks for it.
    m_context.follow = [this](EntityRef entity) {
        QTimer::singleShot(
            0, this, [this, entity] { m_workspace.selection().select(m_workspace.scene().itemOf(entity)); });
    };

    auto* sections = new QWidget;
    m_column = makeColumn(sections, {8, 0, 8, 8}, 6);
    m_column->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::ClickFocus);
    scroll->setWidget(sections);
    m_readOnlyNote->setContentsMargins(12, 6, 12, 8);
    m_readOnlyNote->setWordWrap(true);

    QBoxLayout* column = makeColumn(this);
    column->addWidget(m_header);
    column->addWidget(scroll, 1);
    column->addWidget(m_readOnlyNote);

    connect(&workspace.selection(), &Selection::changed, this, &InspectorPanel::followSelection);
    connect(&workspace.game(), &RunningGame::updated, this, &InspectorPanel::refresh);
    connect(&workspace.game(), &RunningGame::stateChanged, this, &InspectorPanel::refresh);
    refresh();
}

InspectorPanel::~InspectorPanel()
{
    showSections({});
}

void InspectorPanel::followSelection()
{
    // What is still being typed belongs to the old subject.
    if (QWidget* typing = QApplication::focusWidget(); isAncestorOf(typing))
        typing->clearFocus();
    refresh();
}

void InspectorPanel::refresh()
{
    const RunningGame& game = m_workspace.game();
    const bool isBuiltIn = isBuiltInSingleton(m_workspace.selection().current(), game.report().program.get());
    const bool isEditable = game.acceptsEdits() && !isBuiltIn;
    m_readOnlyNote->setText(isBuiltIn ? "Only Tidepool changes these values."
                                      : "Values can be changed while the game plays.");
    if (m_program != game.report().program || m_context.isEditable != isEditable) {
        showSections({});
        m_program = game.report().program;
        m_context.isEditable = isEditable;
        m_context.maxPlayers = m_program ? m_program->settings.maxPlayers : 1;
    }
    std::visit(Overloaded{
                   [this](std::monostate) {
                       showNothing(
                           "Select an entity in the hierarchy or the viewport to see its components.");
                   },
                   [this](const authoring::EntityPath& path) {
                       showEntity(m_workspace.scene().entityOf(path).value_or(EntityRef()));
                   },
                   [this](const EntityRef& entity) { showEntity(entity); },
                   [this](const SingletonRef& singleton) { showSingleton(singleton); },
               },
               m_workspace.selection().current());
}

void InspectorPanel::showEntity(const EntityRef& entity)
{
    const GameReport& report = m_workspace.game().report();
    const std::optional<Caption> caption = captionOf(report, entity);
    if (!caption) {
        showNothing(QString("Entity %1 does not exist now.").arg(idText(entity.entity)));
        return;
    }
    if (!report.inspected || report.inspected->ref != entity)
        return; // Its values come with the next report.

    std::vector<Section> sections;
    for (const InspectedComponent& each : report.inspected->components) {
        sections.push_back(
            {each.value.view(), [entity, component = each.component](FieldPath path, Value value) {
                 return edit::SetField{entity, component, std::move(path), std::move(value)};
             }});
    }
    const QString world = entity.world == code::WorldKind::Match ? "match" : "local";
    const std::optional<AuthoredEntity>& authored = report.inspected->authored;
    const SourceRange spawnedAt = report.inspected->spawnedAt;
    // The root of an instance leads to the line that made it, and the rest to their blocks.
    const bool showsBlock = authored && (authored->entity != 0 || !spawnedAt.isSomewhere());
    m_header->present(
        *caption, world + " entity " + idText(entity.entity), showsBlock ? "Placed" : "Spawned",
        {m_program->sources, showsBlock ? m_program->prefabs[authored->block].declaredAt : spawnedAt});
    showSections(sections);
}

void InspectorPanel::showSingleton(const SingletonRef& singleton)
{
    const std::vector<InspectedSingleton>& all = m_workspace.game().report().singletons;
    const auto found = std::ranges::find(
        all, singleton.name, [](const InspectedSingleton& each) { return each.value.type()->name; });
    if (found == all.end()) {
        showNothing(QString("%1 does not exist now.").arg(toQString(singleton.name)));
        return;
    }
    m_header->present(captionOf(*m_program, found->singleton), "singleton", "Declared",
                      {m_program->sources, found->value.type()->declaredAt});
    showSections({{found->value.view(), [id = found->singleton](FieldPath path, Value value) {
                       return edit::SetSingletonField{id, std::move(path), std::move(value)};
                   }}});
}

void InspectorPanel::showSections(const std::vector<Section>& sections)
{
    // A component keeps its editor, and with it the focus, while others come and go around it.
    const bool isSameSubject =
        std::exchange(m_subject, m_workspace.selection().current()) == m_workspace.selection().current();
    std::erase_if(m_editors, [&](const auto& entry) {
        const auto typeOf = [](const Section& section) { return section.value.type; };
        if (isSameSubject && std::ranges::count(sections, entry.first, typeOf) > 0)
            return false;
        delete entry.second;
        return true;
    });
    for (std::size_t i = 0; i < sections.size(); ++i) {
        FieldEditor*& editor = m_editors[sections[i].value.type];
        if (!editor) {
            editor = makeEditor(sections[i]);
            m_column->insertWidget(static_cast<int>(i), editor);
        }
        editor->display(sections[i].value);
    }
    if (sections.empty())
        return;
    m_header->show();
    m_readOnlyNote->setVisible(!m_context.isEditable);
    m_empty->setText({});
}

void InspectorPanel::showNothing(const QString& why)
{
    showSections({});
    m_header->hide();
    m_readOnlyNote->hide();
    m_empty->setText(why);
}

FieldEditor* InspectorPanel::makeEditor(const Section& section)
{
    const QString name = toQString(section.value.type->name);
    const auto commit = [this, makeEdit = section.makeEdit](FieldPath path, Value value) {
        m_workspace.game().apply(m_program, makeEdit(std::move(path), std::move(value)));
    };
    return makeFieldEditor({.context = &m_context,
                            .type = section.value.type,
                            .label = name,
                            .address = name,
                            .commit = commit});
}

} // namespace tidepool
