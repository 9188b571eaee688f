#include "editor/project/scene/spawned_copies.h"

#include "core/authoring/refusal.h"
#include "core/authoring/scenes/naming.h"
#include "core/ecs/values/carrying.h"
#include "core/ecs/values/comparison.h"
#include "core/runtime/game.h"
#include "editor/project/captions.h"
#include "editor/project/game_visit.h"
#include "editor/project/scene/places.h"
#include "editor/project/workspace.h"
#include "editor/widgets/wording.h"

#include <map>
#include <set>

namespace tidepool {
namespace {

/// The entities to copy, and the ancestors that place them.
struct SpawnedFamily {
    /// First, so that it outlives the values.
    std::shared_ptr<const Program> program;
    /// Those that are under none of the others.
    std::vector<EntityRef> tops;
    std::multimap<EntityRef, EntityRef> children;
    std::map<EntityRef, std::string> names;
    std::map<EntityRef, InspectedEntity> values;
};

SpawnedFamily familyOf(const GameReport& report, const std::vector<EntityRef>& chosen)
{
    SpawnedFamily family{report.program};
    std::map<EntityRef, EntityRef> parents;
    for (const code::WorldKind world : {code::WorldKind::Match, code::WorldKind::Local}) {
        for (const EntityList::Row& row : report.entities->rowsOf(world)) {
            if (!row.parent.isNull()) {
                parents[{world, row.entity}] = {world, row.parent};
                family.children.emplace(EntityRef{world, row.parent}, EntityRef{world, row.entity});
            }
        }
    }
    const std::set<EntityRef> isChosen(chosen.begin(), chosen.end());
    for (const EntityRef entity : chosen) {
        auto above = parents.find(entity);
        while (above != parents.end() && !isChosen.contains(above->second))
            above = parents.find(above->second);
        if (above == parents.end())
            family.tops.push_back(entity);
    }
    for (std::vector<EntityRef> open = family.tops; !open.empty();) {
        const EntityRef entity = open.back();
        open.pop_back();
        family.names[entity] = captionOf(report, entity).value_or(Caption()).name.toStdString();
        for (auto [child, end] = family.children.equal_range(entity); child != end; ++child)
            open.push_back(child->second);
    }
    return family;
}

void readValues(const Game& game, SpawnedFamily& family)
{
    for (const auto& [member, name] : family.names) {
        for (EntityRef entity = member; !entity.entity.isNull() && !family.values.contains(entity);) {
            std::optional<InspectedEntity> inspected = game.inspect(entity);
            if (!inspected)
                break;
            entity.entity = family.values.emplace(entity, std::move(*inspected)).first->second.parent;
        }
    }
}

/// Those from `first` on that differ from their defaults.
void writeFields(const authoring::LiteralWriter& literals, const Value& value, std::size_t first,
                 authoring::EntryPatch& entry)
{
    const Type& type = *value.type();
    const Value defaults = Value::defaultOf(type);
    for (std::size_t index = first; index < type.fields.size(); ++index) {
        if (!type.fields[index].attributes.local &&
            !areIdentical(value.view().field(index), defaults.view().field(index)))
            entry.set(type.fields[index].name, literals.write(value.view().field(index)));
    }
}

class SpawnedWriter {
public:
    SpawnedWriter(Workspace& workspace, const SpawnedFamily& family)
        : m_scene(workspace.scene()), m_reader(workspace.reader()), m_family(family)
    {
        // A copy has no name of another in the scene, so that a reference to that is not taken for one to it.
        authoring::NamePicker names;
        if (const std::optional<authoring::EntityPath> root = m_scene.root()) {
            const authoring::Node node = *m_reader.find(*root);
            m_scope.imports = node.source().prefab->scope.imports;
            names = authoring::NamePicker(node);
        }
        for (const EntityRef top : family.tops) {
            const Selectable item = m_scene.itemOf(top);
            const auto* own = std::get_if<authoring::EntityPath>(&item);
            authoring::NamePicker unopposed;
            name(top, {}, own && own->names.size() == 1 ? unopposed : names);
        }
    }

    std::string text() const
    {
        std::string text;
        for (const std::string& space : m_scope.imports)
            text += fmt::format("using {};\n", space);
        for (const EntityRef top : m_family.tops)
            text += (text.empty() ? "" : "\n") + passageFor(top) + '\n';
        return text;
    }

private:
    void name(EntityRef entity, authoring::Names path, authoring::NamePicker& siblings)
    {
        path.push_back(siblings.pick(lastPartOf(m_family.names.at(entity))));
        authoring::NamePicker below;
        for (auto [child, end] = m_family.children.equal_range(entity); child != end; ++child)
            name(child->second, path, below);
        m_paths[entity] = std::move(path);
    }

    std::string passageFor(EntityRef entity) const
    {
        const auto inspected = m_family.values.find(entity);
        if (inspected == m_family.values.end())
            throw authoring::Refusal("That entity no longer exists.");
        const authoring::LiteralWriter literals(m_reader.vocabulary(), m_scope, [&](Entity target) {
            return pathTo({entity.world, target}).value_or("default");
        });
        const authoring::Names& path = m_paths.at(entity);
        // A copy of the scene's own is pasted beside it, under the same parent.
        const bool leavesItsParent =
            path.size() == 1 && std::holds_alternative<EntityRef>(m_scene.itemOf(entity));

        authoring::BlockPatch patch;
        for (const auto& [id, live] : inspected->second.components) {
            const std::optional<ComponentId> declared = m_reader.program().findComponent(live.type()->name);
            if (!declared)
                continue;
            if (m_reader.program()[*declared].isScene)
                throw authoring::Refusal("{} is a scene, which only Scene.Load can make.", live.type()->name);
            const Type& type = *m_reader.program()[*declared].type;
            Value value = carriedOver(live.view(), type);
            if (id == m_family.program->transform && leavesItsParent) {
                const auto local = live.view().as<prelude::Transform>();
                if (const std::optional<Affine3D> space = spaceOf({entity.world, inspected->second.parent}))
                    value = Value::of(type, keepingPlace(local, *space, {}).value_or(local));
            }
            writeFields(literals, value, 0, patch.entry(m_reader.vocabulary().spell(m_scope, type)));
        }
        for (const auto& [id, live] : inspected->second.edges) {
            const std::optional<ComponentId> declared = m_reader.program().findComponent(live.type()->name);
            const std::optional<std::string> target = pathTo({entity.world, live.view().as<Entity>()});
            const Program::Component* kind = declared ? &m_reader.program()[*declared] : nullptr;
            if (target && kind && kind->relationship && !kind->relationship->isTransient)
                writeFields(literals, carriedOver(live.view(), *kind->type), 1,
                            patch.entry(m_reader.vocabulary().spell(m_scope, *kind->type), *target));
        }
        for (auto [child, end] = m_family.children.equal_range(entity); child != end; ++child)
            patch.insertions.push_back({{}, passageFor(child->second)});
        return passageOf(path.back(), patch);
    }

    /// Scene text cannot name an entity that code spawned, unless it is copied too.
    std::optional<std::string> pathTo(EntityRef target) const
    {
        if (const auto copy = m_paths.find(target); copy != m_paths.end())
            return authoring::dotted(copy->second);
        const Selectable item = m_scene.itemOf(target);
        const auto* authored = std::get_if<authoring::EntityPath>(&item);
        return authored && !authored->isRoot() ? std::optional(authoring::dotted(authored->names))
                                               : std::nullopt;
    }

    /// What its Transform and its ancestors' make together. Nothing for the null entity.
    std::optional<Affine3D> spaceOf(EntityRef entity) const
    {
        const auto inspected = m_family.values.find(entity);
        if (inspected == m_family.values.end())
            return std::nullopt;
        Affine3D space = spaceOf({entity.world, inspected->second.parent}).value_or(Affine3D());
        for (const auto& [id, value] : inspected->second.components) {
            if (id == m_family.program->transform)
                space = space * Affine3D::of(value.view().as<prelude::Transform>());
        }
        return space;
    }

    const OpenScene& m_scene;
    const authoring::SceneReader& m_reader;
    const SpawnedFamily& m_family;
    NameScope m_scope;
    std::map<EntityRef, authoring::Names> m_paths;
};

} // namespace

void writeSpawned(Workspace& workspace, const std::vector<EntityRef>& entities, QObject* context,
                  std::function<void(const std::string&)> use)
{
    const GameReport& report = workspace.game().report();
    if (!report.entities)
        return;
    const auto family = std::make_shared<SpawnedFamily>(familyOf(report, entities));
    const auto read = [family](const Game& game) {
        if (&game.program() == family->program.get())
            readValues(game, *family);
    };
    visitGame(workspace.game(), context, read, [&workspace, family, use = std::move(use)] {
        try {
            use(SpawnedWriter(workspace, *family).text());
        } catch (const authoring::Refusal& why) {
            workspace.tell(toQString(why.what()));
        }
    });
}

} // namespace tidepool
