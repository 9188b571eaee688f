#include "editor/inspector/add_component.h"

#include "core/authoring/files/basics.h"
#include "editor/declarations/declaration_dialogs.h"
#include "editor/inspector/edges/target_choice.h"
#include "editor/project/workspace.h"
#include "editor/theme/icons.h"
#include "editor/widgets/chooser.h"
#include "editor/widgets/wording.h"

#include <algorithm>

namespace tidepool {
namespace {

/// Its doc comment, or failing that its fields.
QString summaryOfComponent(const Type& type)
{
    if (!type.documentation.empty())
        return toQString(type.documentation);
    QStringList fields;
    for (const Field& field : type.fields)
        fields << toQString(field.type->name + ' ' + field.name);
    return fields.isEmpty() ? "A tag: it has no fields." : fields.join(", ");
}

/// Choosing one goes on to ask for the target.
std::vector<Choice> relationshipChoices(InspectorContext& context, QWidget& anchor,
                                        const std::vector<std::string>& present)
{
    std::vector<Choice> choices;
    const std::vector<Selectable> sources = context.subject->sources();
    for (const ComponentId id : relationshipsOf(*context.program)) {
        const Program::Component& relationship = (*context.program)[id];
        const Type& type = *relationship.type;
        if (sources.empty() || std::ranges::count(present, type.name) > 0 ||
            whyNotLink(context.workspace, {type.name, sources.back()}))
            continue;
        const QString summary = type.documentation.empty()
                                    ? explanationOf(*relationship.relationship).section('\n', 0, 0)
                                    : toQString(type.documentation);
        choices.push_back({toQString(lastPartOf(type.name)), "A relationship: asks for a target. " + summary,
                           icon("link-45deg", colors().accent), [&context, &anchor, name = type.name] {
                               chooseTargetToLink(context, anchor, name);
                           }});
    }
    return choices;
}

void useBasics(Workspace& workspace)
{
    workspace.editing().perform("Use basics", [&](authoring::SceneWriter& writer) {
        authoring::addBasics(writer, workspace.documents().game());
    });
}

} // namespace

void chooseComponentToAdd(InspectorContext& context, QWidget& anchor, const std::vector<std::string>& present,
                          const std::function<void(const std::string&)>& onAdded)
{
    const Program& program = context.workspace.reader().program();
    const auto originOf = [&](const Type* type) {
        return (*program.sources)[type->declaredAt.file].origin();
    };
    std::vector<const Type*> types;
    for (const Program::Component& component : program.components) {
        const Type& type = *component.type;
        const bool isNameable =
            context.workspace.reader().vocabulary().findComponent({}, type.name).has_value();
        if (isNameable && !component.isScene && !component.relationship &&
            std::ranges::count(present, type.name) == 0)
            types.push_back(&type);
    }
    // The game's own come first.
    std::ranges::sort(types, {},
                      [&](const Type* type) { return std::pair(originOf(type), lastPartOf(type->name)); });

    std::vector<Choice> choices;
    for (const Type* type : types) {
        const std::string_view space = namespaceOf(type->name);
        choices.push_back(
            {toQString(lastPartOf(type->name)),
             (space.empty() ? QString() : toQString(space) + ": ") + summaryOfComponent(*type),
             icon("puzzle", originOf(type) == SourceOrigin::Game ? colors().accent : colors().mutedText),
             [&context, onAdded, name = type->name] {
                 onAdded(name);
                 context.subject->addComponent(name);
             }});
    }
    const auto ownCount = std::ranges::count(types, SourceOrigin::Game, originOf);
    const std::vector<Choice> relationships = relationshipChoices(context, anchor, present);
    choices.insert(choices.begin() + ownCount, relationships.begin(), relationships.end());
    Workspace& workspace = context.workspace;
    if (!authoring::hasBasics(workspace.reader()) &&
        authoring::whyNoBasics(workspace.reader(), workspace.documents().game()).empty())
        choices.push_back({"Use the basics package",
                           "Gives the game Circle, Box, Sprite, Label, Camera and Velocity.",
                           icon("collection"), [&workspace] { useBasics(workspace); }});
    const auto searched = std::make_shared<QString>();
    const auto declare = [&workspace, &anchor, searched] {
        askForNewComponent(workspace, anchor.window(), *searched, workspace.selection().paths());
    };
    choices.push_back(
        {"New Component…", "Declares a component from a form, and adds it.", icon("plus-lg"), declare, true});
    const auto declareRelationship = [&workspace, &anchor, searched] {
        askForNewRelationship(workspace, anchor.window(), *searched, workspace.selection().paths());
    };
    choices.push_back({"New Relationship…", "Declares a relationship from a form, and asks for a target.",
                       icon("plus-lg"), declareRelationship, true});

    auto* chooser = new Chooser(anchor, "Search components", std::move(choices));
    QObject::connect(chooser, &Chooser::searched, chooser,
                     [searched](const QString& text) { *searched = text; });
    chooser->show();
}

} // namespace tidepool
