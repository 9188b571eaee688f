#include "editor/inspector/edges/target_choice.h"

#include "editor/project/workspace.h"
#include "editor/theme/icons.h"
#include "editor/widgets/chooser.h"
#include "editor/widgets/wording.h"

namespace tidepool {

void chooseTargetToLink(InspectorContext& context, QWidget& anchor, const std::string& relationship)
{
    const std::optional<ComponentId> id = context.program->findComponent(relationship);
    if (!id)
        return;
    const Type& type = *(*context.program)[*id].type;
    // The code may change while the list is open, so what it offers holds on to the program.
    const auto link = [&context, &type, program = context.program](const FieldEdit& choice) {
        context.subject->link(type, choice);
    };
    std::vector<Choice> choices{{"Pick with a click…", "Click the target in the viewport or the hierarchy.",
                                 icon("eyedropper"), [&context, &type, link] {
                                     context.workspace.picking().cancel();
                                     context.subject->pick(*type.fields.front().type, link);
                                 }}};
    for (Referent& referent : context.subject->newTargetsFor(type))
        choices.push_back({referent.name, referent.detail, referent.icon,
                           [link, choice = std::move(referent.edit)] { link(choice); }});
    (new Chooser(anchor, "Search for the target of " + toQString(lastPartOf(relationship)),
                 std::move(choices)))
        ->show();
}

} // namespace tidepool
