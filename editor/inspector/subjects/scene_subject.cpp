#include "editor/inspector/subjects/scene_subject.h"

#include "core/authoring/refusal.h"
#include "core/authoring/scenes/edge_edits.h"
#include "core/authoring/scenes/overrides.h"
#include "core/authoring/scenes/value_edits.h"
#include "core/ecs/values/carrying.h"
#include "editor/inspector/subjects/scene_sheet.h"
#include "editor/project/scene/selection_edits.h"
#include "editor/project/workspace.h"
#include "editor/widgets/wording.h"

#include <algorithm>

namespace tidepool {
namespace {

/// A component of an entity's text, or one of its edges.
class WrittenSection {
public:
    WrittenSection(authoring::SceneWriter& writer, const authoring::Node& node, ComponentId id,
                   const SectionKey& key)
        : m_writer(writer), m_node(node), m_id(id)
    {
        if (!writer.reader().program()[id].relationship) {
            m_component = writer.reader().componentOf(node, id);
            return;
        }
        for (authoring::AuthoredEdge& edge : edgesOf(writer.reader(), node)) {
            if (edge.component.id == id && key.covers(edge.target)) {
                m_component = std::move(edge.component);
                m_target = std::move(edge.target);
                return;
            }
        }
    }

    const std::optional<authoring::AuthoredComponent>& component() const { return m_component; }

    Value inherited() const
    {
        return m_target ? inheritedEdgeOf(m_writer.reader(), m_node, m_id, *m_target)
                        : m_writer.reader().inheritedValueOf(m_node, m_id);
    }

    void set(std::size_t field, const std::string& text) const
    {
        if (m_target)
            setEdgeFieldText(m_writer, m_node, m_id, *m_target, field, text);
        else
            setFieldText(m_writer, m_node, m_id, field, text);
    }

    void revert(const std::string& field) const
    {
        if (m_target)
            revertEdgeField(m_writer, m_node, m_id, *m_target, field);
        else if (m_component)
            revertField(m_writer, m_node, m_id, field);
    }

private:
    authoring::SceneWriter& m_writer;
    const authoring::Node& m_node;
    ComponentId m_id;
    std::optional<authoring::AuthoredComponent> m_component;
    std::optional<authoring::EntityPath> m_target;
};

} // namespace

std::vector<authoring::Node> SceneSubject::nodes() const
{
    std::vector<authoring::Node> found;
    for (const authoring::EntityPath& path : m_paths) {
        if (std::optional<authoring::Node> node = workspace().reader().find(path))
            found.push_back(std::move(*node));
    }
    return found;
}

std::optional<Sheet> SceneSubject::read()
{
    m_program = workspace().reader().sharedProgram();
    const std::vector<authoring::Node> found = nodes();
    if (found.empty())
        return Sheet{.absence = toQString(m_paths.back().name()) + " does not exist now."};
    return sheetOfScene(workspace(), *this, found);
}

Edit SceneSubject::forEach(const std::string& component, const NodeEdit& edit) const
{
    return [this, component, edit](authoring::SceneWriter& writer) {
        const std::optional<ComponentId> id = writer.reader().program().findComponent(component);
        if (!id)
            throw authoring::Refusal("The code no longer has {}.", component);
        for (const authoring::Node& node : nodes())
            edit(writer, node, *id);
    };
}

void SceneSubject::edit(const SectionKey& key, const FieldEdit& edit)
{
    const std::string& section = key.name;
    const Type& type = *program()[*program().findComponent(section)].type;
    const Field& field = type.fields[edit.path.front()];
    const FieldEdit ofField{{edit.path.begin() + 1, edit.path.end()}, edit.change};
    std::size_t rank = 0;
    const auto write = [&](authoring::SceneWriter& writer, const authoring::Node& node, ComponentId id) {
        const WrittenSection edited(writer, node, id, key);
        const std::optional<authoring::AuthoredComponent>& component = edited.component();
        const std::optional<std::size_t> index = writer.reader().program()[id].type->findField(field.name);
        const Value before =
            component && index ? carriedOver(component->value.view().field(*index), *field.type) : Value();
        if (!before.type())
            throw authoring::Refusal("{} has no {}.{} any more.", node.path().name(), section, field.name);
        const Value inherited = carriedOver(edited.inherited().view().field(*index), *field.type);

        // What is inherited was written elsewhere, where its names may mean other things.
        const authoring::AuthoredField& authored = component->fields[*index];
        const std::string_view written =
            authored.isSetHere && authored.error.empty() ? std::string_view(authored.text) : "";
        const std::optional<std::string> text =
            textAfter(writer.literalsAt(node.source(), node.path()),
                      {{before.view(), written, rank++, m_paths.size()}, inherited.view()}, ofField);
        if (text)
            edited.set(*index, *text);
        else if (authored.isSetHere)
            edited.revert(field.name);
    };
    perform("Set " + toQString(lastPartOf(section)) + '.' + toQString(field.name), forEach(section, write),
            edit.prepare);
}

void SceneSubject::revert(const SectionKey& section, const std::vector<std::string>& fields)
{
    const auto revertFields = [&](authoring::SceneWriter& writer, const authoring::Node& node,
                                  ComponentId id) {
        const WrittenSection edited(writer, node, id, section);
        for (const std::string& field : fields)
            edited.revert(field);
    };
    perform("Revert " +
                toQString(fields.size() == 1 ? std::string_view(fields.front()) : lastPartOf(section.name)),
            forEach(section.name, revertFields));
}

void SceneSubject::applyToPrefab(const std::string& section, const std::string& field)
{
    if (m_paths.size() > 1) {
        tell("Select one instance to apply its value to the prefab.");
        return;
    }
    const auto apply = [&](authoring::SceneWriter& writer, const authoring::Node& node, ComponentId id) {
        authoring::applyField(writer, node, id, field);
    };
    perform("Apply " + toQString(field), forEach(section, apply));
}

void SceneSubject::addComponent(const std::string& name)
{
    const auto add = [](authoring::SceneWriter& writer, const authoring::Node& node, ComponentId id) {
        const Program& declared = writer.reader().program();
        if (needsTransform(declared, id, writer.reader().componentIdsOf(node)))
            authoring::addComponent(writer, node, declared.transform);
        authoring::addComponent(writer, node, id);
    };
    perform("Add " + toQString(lastPartOf(name)), forEach(name, add));
}

void SceneSubject::removeComponent(const std::string& name)
{
    perform("Remove " + toQString(lastPartOf(name)), [&](authoring::SceneWriter& writer) {
        for (const authoring::Node& node : nodes()) {
            for (const authoring::AuthoredComponent& component : writer.reader().componentsOf(node)) {
                if (sectionNameOf(component) == name)
                    authoring::removeComponent(writer, node, component);
            }
        }
    });
}

void SceneSubject::rename(const QString& typed)
{
    renameInScene(workspace(), m_paths.front(), typed);
}

std::vector<Selectable> SceneSubject::sources() const
{
    std::vector<Selectable> paths;
    for (const authoring::Node& node : nodes())
        paths.emplace_back(node.path());
    return paths;
}

std::vector<Edge> SceneSubject::edgesAt(const SectionKey& key) const
{
    std::vector<Edge> edges;
    for (const authoring::Node& node : nodes()) {
        for (const authoring::AuthoredEdge& edge : edgesOf(workspace().reader(), node)) {
            if (sectionNameOf(edge.component) == key.name && key.covers(edge.target))
                edges.push_back({key.name, node.path(), edge.target});
        }
    }
    return edges;
}

Vocabulary::Evaluation SceneSubject::evaluate(std::string_view expression, const Type& type) const
{
    const std::optional<authoring::Node> node = workspace().reader().find(m_paths.back());
    const bool isCurrent = node && m_program.get() == &workspace().reader().program();
    return isCurrent ? workspace().reader().evaluate(*node, expression, type)
                     : Subject::evaluate(expression, type);
}

std::string SceneSubject::write(ValueView value) const
{
    const auto pathText = [this](Entity handle) {
        const authoring::EntityPath* path = workspace().reader().pathOf(handle);
        return !path ? "default" : path->isRoot() ? "this" : authoring::dotted(path->names);
    };
    const NameScope where = scope();
    return authoring::LiteralWriter(workspace().reader().vocabulary(), where, pathText).write(value);
}

std::vector<Referent> SceneSubject::referentsOf(const Type& type) const
{
    std::vector<Referent> referents = TextSubject::referentsOf(type);
    const std::optional<authoring::Node> root = workspace().reader().find({m_paths.back().prefab});
    if (type.isAssetHandle || !root)
        return referents;
    // The root has no path, so only it can refer to it.
    if (m_paths.size() == 1 && m_paths.front().isRoot())
        referents.push_back(referentFor(root->path(), type));
    const std::function<void(const authoring::Node&)> addUnder = [&](const authoring::Node& parent) {
        for (const authoring::Node& child : parent.children()) {
            referents.push_back(referentFor(child.path(), type));
            addUnder(child);
        }
    };
    addUnder(*root);
    return referents;
}

std::optional<Selectable> SceneSubject::targetOf(ValueView reference) const
{
    const authoring::EntityPath* path = workspace().reader().pathOf(reference.as<Entity>());
    return path && workspace().reader().find(*path) ? std::optional<Selectable>(*path) : std::nullopt;
}

Entity SceneSubject::handleOf(const Selectable& entity, const Type&) const
{
    const auto* path = std::get_if<authoring::EntityPath>(&entity);
    if (!path)
        throw authoring::Refusal("Code spawned that entity, so the scene cannot refer to it.");
    return workspace().reader().handleOf(*path);
}

} // namespace tidepool
