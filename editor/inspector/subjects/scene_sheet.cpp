#include "editor/inspector/subjects/scene_sheet.h"

#include "core/authoring/scenes/edge_edits.h"
#include "core/authoring/scenes/instances.h"
#include "editor/declarations/declaration_dialogs.h"
#include "editor/inspector/subjects/remarks.h"
#include "editor/inspector/subjects/shared_edges.h"
#include "editor/inspector/subjects/subject.h"
#include "editor/project/workspace.h"
#include "editor/widgets/wording.h"

#include <QApplication>

#include <algorithm>

namespace tidepool {
namespace {

using authoring::AuthoredComponent;
using authoring::Node;
using authoring::Stray;

class SceneSheetMaker {
public:
    SceneSheetMaker(Workspace& workspace, Subject& subject)
        : m_workspace(workspace), m_reader(workspace.reader()), m_subject(subject)
    {}

    std::vector<SheetSection> sharedSections(std::span<const Node> nodes) const
    {
        std::vector<SheetSection> sections;
        for (const AuthoredComponent& component : m_reader.componentsOf(nodes.front())) {
            const Type* type = component.value.type();
            sections.push_back({.key = {sectionNameOf(component)},
                                .type = type,
                                .fields = std::vector<SheetField>(component.fields.size()),
                                .isRemovable = true});
            merge(sections.back(), nodes.front(), component);
        }
        for (auto node = nodes.begin() + 1; node != nodes.end() && !sections.empty(); ++node) {
            const std::vector<AuthoredComponent> components = m_reader.componentsOf(*node);
            for (auto section = sections.begin(); section != sections.end();) {
                const auto found = std::ranges::find(components, section->key.name, sectionNameOf);
                if (found == components.end())
                    section = sections.erase(section);
                else
                    merge(*section++, *node, *found);
            }
        }
        return sections;
    }

    std::vector<SheetRelationship> relationshipsOf(std::span<const Node> nodes) const
    {
        std::vector<std::vector<authoring::AuthoredEdge>> edges;
        std::vector<EdgeKeys> keys;
        for (const Node& node : nodes) {
            keys.emplace_back();
            for (const authoring::AuthoredEdge& edge : edges.emplace_back(edgesOf(m_reader, node)))
                keys.back().emplace_back(*edge.component.id, edge.target);
            if (keys.back().empty())
                return {};
        }
        const auto mergeEdge = [&](SheetSection& section, std::size_t entity, std::size_t index) {
            merge(section, nodes[entity], edges[entity][index].component);
            // A target has no default to go back to: only the whole edge can go.
            SheetField& target = section.fields.front();
            target.isSet = target.isOverride = false;
            if (target.problem)
                target.problem->offers.clear();
        };
        return sharedRelationships(m_reader.program(), keys, m_subject.mostEdges(), mergeEdge);
    }

    SheetHeading headingOf(std::span<const Node> nodes) const
    {
        if (nodes.size() > 1)
            return {{Caption::Kind::MatchEntity, counted(std::ssize(nodes), "entity", "entities"), {}}};
        const authoring::EntityPath& path = nodes.front().path();
        SheetHeading heading{.caption = {path.isRoot() ? Caption::Kind::Scene : Caption::Kind::MatchEntity,
                                         toQString(path.name()),
                                         {}},
                             .isRenamable = !path.isRoot() && !nodes.front().isInherited()};
        // Only compiled sources can be shown, and they catch up with the text in a moment.
        const authoring::Layer& layer = nodes.front().layers().back();
        const std::shared_ptr<const Sources>& sources = m_workspace.project().sources();
        if (const std::optional<FileId> file =
                sources ? findFileAt(*sources, layer.source.document->path) : std::nullopt) {
            const auto within = [&](std::size_t offset) {
                return static_cast<std::uint32_t>(std::min(offset, (*sources)[*file].text().size()));
            };
            heading.verb = "Written";
            heading.origin = {
                sources, {*file, within(layer.block->nameSpan.begin), within(layer.block->nameSpan.end)}};
        }
        return heading;
    }

    std::vector<Remark> remarksOf(const Node& node) const
    {
        std::vector<Remark> remarks;
        if (node.lacksBase())
            remarks.push_back({QString("It is an instance of %1, which is missing or holds itself.")
                                   .arg(toQString(node.declaration().block->base)),
                               {},
                               Remark::Tone::Problem});
        if (const std::optional<Node> instance = authoring::instanceAround(m_reader.draft(), node.path());
            instance && instance->base()) {
            using enum SceneCommands::Command;
            const QString role =
                instance->path() == node.path() ? "An instance of " : "Part of an instance of ";
            remarks.push_back(
                {role + toQString(instance->base().prefab->name),
                 {offerOf("Open", m_workspace, OpenPrefab), offerOf("Apply", m_workspace, ApplyOverrides),
                  offerOf("Revert", m_workspace, RevertOverrides), offerOf("Unpack", m_workspace, Unpack)}});
        }
        if (const std::shared_ptr<const Program>& compiled = m_workspace.project().lastGoodProgram()) {
            std::vector<ComponentId> components;
            for (const ComponentId id : m_reader.componentIdsOf(node)) {
                if (const std::optional<ComponentId> namesake =
                        compiled->findComponent(m_reader.program()[id].type->name))
                    components.push_back(*namesake);
            }
            const code::WorldKind world =
                m_workspace.scene().entityOf(node.path()).value_or(EntityRef()).world;
            if (const std::optional<DrawingAdvice> advice =
                    adviseOnUndrawn(*compiled, world, components, node.path()))
                remarks.push_back(remarkOf(m_workspace, *advice));
        }
        return remarks;
    }

private:
    void merge(SheetSection& section, const Node& node, const AuthoredComponent& component) const
    {
        section.isRemovable = section.isRemovable && !component.isInherited;
        if (!section.type) {
            if (section.problems.empty())
                section.problems.push_back(problemOfMissing(component));
            return;
        }
        for (std::size_t index = 0; index < section.fields.size(); ++index) {
            const authoring::AuthoredField& authored = component.fields[index];
            const Field& declared = section.type->fields[index];
            SheetField& field = section.fields[index];
            field.shown.add(component.value.view().field(index), shownText(node, component, index));
            field.isSet = field.isSet || authored.isSetHere;
            field.isOverride = field.isOverride || (authored.isSetHere && component.isInherited);
            if (!authored.error.empty() && !field.problem)
                field.problem = problemOfField(
                    toQString(declared.name + " = " + authored.text + ": " + authored.error + '.'),
                    authoring::findStray(m_reader, node, authored.text, *declared.type), section.key,
                    declared.name, authored.isSetHere);
        }
        for (const auto& [name, text] : component.strayFields) {
            const QString start =
                toQString(std::string(lastPartOf(section.key.name)) + " has no field '" + name + "'.");
            if (std::ranges::none_of(section.problems,
                                     [&](const Remark& known) { return known.sentence.startsWith(start); }))
                section.problems.push_back(problemOfField(start + " Its value is kept: " + toQString(text),
                                                          Stray{Stray::Kind::Field, name, section.key.name},
                                                          section.key, name, true));
        }
    }

    /// A reference that is written as null reads as missing, since that is what deleting its target
    /// leaves. One that was set to none is written only to override a prefab's.
    std::string_view shownText(const Node& node, const AuthoredComponent& component, std::size_t index) const
    {
        const authoring::AuthoredField& field = component.fields[index];
        const Type& type = *component.value.type()->fields[index].type;
        const bool isEntity = type.kind == TypeKind::Entity || type.kind == TypeKind::LocalEntity;
        if (!field.error.empty() && !isEntity && !type.isAssetHandle)
            return {};
        if (field.text == "default" && !m_reader.program()[*component.id].relationship &&
            !(isEntity &&
              m_reader.inheritedValueOf(node, *component.id).view().field(index).as<Entity>().isNull()))
            return {};
        return field.text;
    }

    Remark::Offer remapOffer(const Stray& stray) const
    {
        return {"Remap…", [&workspace = m_workspace, stray] {
                    askToRemap(workspace, QApplication::activeWindow(), stray);
                }};
    }

    Remark problemOfMissing(const AuthoredComponent& component) const
    {
        QStringList values;
        for (const auto& [name, text] : component.strayFields)
            values << toQString(name) + " = " + toQString(text);
        const QString kept = values.isEmpty() ? "It is kept." : "It is kept, with " + values.join(", ") + '.';
        return {"The code has no such component. " + kept,
                {remapOffer({Stray::Kind::Component, component.name, {}}),
                 {"Remove", [&subject = m_subject, name = component.name] { subject.removeComponent(name); },
                  !component.isInherited}},
                Remark::Tone::Problem};
    }

    Remark problemOfField(const QString& sentence, const std::optional<Stray>& stray,
                          const SectionKey& section, const std::string& field, bool isRemovable) const
    {
        Remark problem{sentence, {}, Remark::Tone::Problem};
        if (stray)
            problem.offers.push_back(remapOffer(*stray));
        problem.offers.push_back(
            {"Remove", [&subject = m_subject, section, field] { subject.revert(section, {field}); },
             isRemovable});
        return problem;
    }

    Workspace& m_workspace;
    const authoring::SceneReader& m_reader;
    Subject& m_subject;
};

} // namespace

Sheet sheetOfScene(Workspace& workspace, Subject& subject, std::span<const Node> nodes)
{
    const SceneSheetMaker maker(workspace, subject);
    return {.program = workspace.reader().sharedProgram(),
            .heading = maker.headingOf(nodes),
            .remarks = nodes.size() == 1 ? maker.remarksOf(nodes.front()) : std::vector<Remark>(),
            .sections = maker.sharedSections(nodes),
            .relationships = maker.relationshipsOf(nodes),
            .footnote = nodes.size() == 1 ? "" : "These are the components that all of them have.",
            .isEditable = true,
            .isText = true,
            .takesComponents = std::ranges::none_of(nodes, &Node::isInherited)};
}

std::string sectionNameOf(const AuthoredComponent& component)
{
    return component.id ? component.value.type()->name : component.name;
}

} // namespace tidepool
