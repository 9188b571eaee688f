#include "editor/commands/game_places.h"

#include "editor/project/captions.h"
#include "editor/project/workspace.h"
#include "editor/theme/icons.h"
#include "editor/widgets/wording.h"

#include <QAction>

#include <algorithm>
#include <deque>
#include <map>

namespace tidepool {
namespace {

/// Prefabs within prefabs can stand for far more entities than their text has.
constexpr std::size_t mostInheritedOffered = 100'000;

void selectAndFrame(Workspace& workspace, const Selectable& entity)
{
    workspace.selection().select(entity);
    workspace.commands().action(SceneCommands::Command::Frame)->trigger();
}

class EntityOfferings final : public Offerings {
public:
    explicit EntityOfferings(Workspace& workspace) : m_workspace(workspace)
    {
        const std::optional<authoring::EntityPath> root = workspace.scene().root();
        std::optional<authoring::Node> node = root ? workspace.reader().find(*root) : std::nullopt;
        if (!node)
            return;
        m_prefab = root->prefab;
        for (m_unread.emplace_back(std::move(*node), noParent); !m_unread.empty(); m_unread.pop_front())
            addChildren(m_unread.front().first, m_unread.front().second);
    }

    std::size_t size() const override { return m_rows.size(); }
    Searched searched(std::size_t index) const override { return {m_rows[index].name}; }

    Offering make(std::size_t index) const override
    {
        authoring::EntityPath path{m_prefab, {}};
        for (std::size_t row = index; row != noParent; row = m_rows[row].parent)
            path.names.push_back(m_rows[row].name.toStdString());
        std::ranges::reverse(path.names);
        const QString parent = toQString(authoring::dotted(path.parent().names));
        return {.text = m_rows[index].name,
                .remark = parent.isEmpty() ? "entity" : "entity in " + parent,
                .icon = m_icon,
                .take = [&workspace = m_workspace, path] { selectAndFrame(workspace, path); }};
    }

private:
    static constexpr std::size_t noParent = ~std::size_t{0};

    struct Row {
        QString name;
        std::size_t parent = noParent;
    };

    void addChildren(const authoring::Node& node, std::size_t row)
    {
        if (!node.base() && !node.isInherited()) {
            for (const authoring::Block& block : node.ownBlock()->children) {
                // Most are leaves, for which a Node would be wasted.
                if (!block.children.empty() || !block.base.empty())
                    m_unread.emplace_back(*node.child(block.name), m_rows.size());
                m_rows.push_back({toQString(block.name), row});
            }
        } else if (m_inheritedCount < mostInheritedOffered) {
            for (authoring::Node& child : node.children()) {
                m_rows.push_back({toQString(child.path().names.back()), row});
                m_unread.emplace_back(std::move(child), m_rows.size() - 1);
                ++m_inheritedCount;
            }
        }
    }

    Workspace& m_workspace;
    std::string m_prefab;
    QIcon m_icon = icon("box", colors().matchEntity);
    std::vector<Row> m_rows;
    /// Each with its row. The shallow ones go first, so that only deep ones can be left out.
    std::deque<std::pair<authoring::Node, std::size_t>> m_unread;
    std::size_t m_inheritedCount = 0;
};

/// The living entities that the open scene's text does not have.
class SpawnedOfferings final : public Offerings {
public:
    explicit SpawnedOfferings(Workspace& workspace) : m_workspace(workspace)
    {
        const GameReport& report = workspace.game().report();
        if (!report.entities)
            return;
        for (const EntityList::Row& row : report.entities->match)
            add(report, code::WorldKind::Match, row);
        for (const EntityList::Row& row : report.entities->local)
            add(report, code::WorldKind::Local, row);
    }

    std::size_t size() const override { return m_rows.size(); }
    Searched searched(std::size_t index) const override { return {m_rows[index].text}; }

    Offering make(std::size_t index) const override
    {
        const Row& row = m_rows[index];
        return {
            .text = row.text,
            .remark = row.caption->detail.isEmpty() ? "spawned" : "spawned, with " + row.caption->detail,
            .icon = row.caption->icon(),
            .take = [&workspace = m_workspace, entity = row.entity] { selectAndFrame(workspace, entity); }};
    }

private:
    struct Row {
        QString text;
        EntityRef entity;
        const Caption* caption = nullptr;
    };

    void add(const GameReport& report, code::WorldKind world, const EntityList::Row& row)
    {
        const EntityRef entity{world, row.entity};
        if (row.authored && !std::holds_alternative<EntityRef>(m_workspace.scene().itemOf(entity)))
            return;
        const auto block = row.authored ? static_cast<std::int64_t>(row.authored->block) : -1;
        const auto [kind, isNew] = m_captions.try_emplace({world, row.componentSet, block});
        if (isNew)
            kind->second = captionOf(report, world, row);
        m_rows.push_back({kind->second.name + ' ' + idText(row.entity), entity, &kind->second});
    }

    Workspace& m_workspace;
    std::vector<Row> m_rows;
    /// Entities with the same components, from the same block of a prefab, share one.
    std::map<std::tuple<code::WorldKind, std::uint32_t, std::int64_t>, Caption> m_captions;
};

const char* kindWordOf(const code::Routine& routine)
{
    using enum code::Routine::Kind;
    return routine.kind == System ? "system" : routine.kind == View ? "view" : "handler";
}

} // namespace

std::vector<Offering> offerFiles(const std::vector<Choice>& files)
{
    std::vector<Offering> rows;
    rows.reserve(files.size());
    for (const Choice& file : files)
        rows.push_back({.text = file.name,
                        .nameStart = file.name.lastIndexOf('/') + 1,
                        .remark = "file",
                        .icon = file.icon,
                        .id = "file " + file.name,
                        .take = file.take});
    return rows;
}

std::vector<Offering> offerDeclarations(Workspace& workspace)
{
    const std::shared_ptr<const Program>& program = workspace.project().lastGoodProgram();
    if (!program)
        return {};
    std::vector<Offering> rows;
    const auto offer = [&](const std::string& name, SourceRange range, const QString& kind,
                           const QIcon& look) {
        if (!range.isSomewhere() || (*program->sources)[range.file].origin() == SourceOrigin::Prelude)
            return;
        const SourceLink link{program->sources, range};
        const QString text = toQString(name);
        rows.push_back({.text = text,
                        .nameStart = text.lastIndexOf('.') + 1,
                        .remark = kind + " at " + link.fileAndLine(),
                        .icon = look,
                        .id = kind + ' ' + text,
                        .take = [&workspace, link] { workspace.reveal(link); }});
    };
    const QIcon ofRoutine = icon("diagram-3", colors().call);
    for (const code::Routine& routine : program->routines)
        offer(routine.displayName, routine.declaredAt, kindWordOf(routine), ofRoutine);
    const QIcon ofComponent = icon("puzzle", colors().typeName);
    for (const Program::Component& component : program->components) {
        const char* kind = component.isScene        ? "scene"
                           : component.relationship ? "relationship"
                                                    : "component";
        offer(component.type->name, component.type->declaredAt, kind, ofComponent);
    }
    for (const Program::Singleton& singleton : program->singletons)
        offer(singleton.type->name, singleton.type->declaredAt, "singleton", icon("gem", colors().singleton));
    for (const Program::Event& event : program->events)
        offer(event.type->name, event.type->declaredAt, event.isCommand ? "command" : "event",
              icon("broadcast"));
    return rows;
}

std::unique_ptr<Offerings> offerEntities(Workspace& workspace)
{
    return std::make_unique<EntityOfferings>(workspace);
}

std::unique_ptr<Offerings> offerSpawnedEntities(Workspace& workspace)
{
    return std::make_unique<SpawnedOfferings>(workspace);
}

} // namespace tidepool
