#include "editor/inspector/subjects/remarks.h"

#include "editor/project/workspace.h"

#include <QAction>

namespace tidepool {

Remark::Offer offerOf(const QString& title, Workspace& workspace, SceneCommands::Command command)
{
    QAction* action = workspace.commands().action(command);
    return {title, [action] { action->trigger(); }, action->isEnabled()};
}

Remark remarkOf(Workspace& workspace, const DrawingAdvice& advice)
{
    Remark remark{advice.sentence};
    if (advice.fix)
        remark.offers.push_back({advice.fixTitle, [&workspace, advice] {
                                     workspace.editing().perform(advice.fixTitle, advice.fix);
                                 }});
    if (advice.link.isSomewhere())
        remark.offers.push_back(
            {"Show the View", [&workspace, link = advice.link] { workspace.reveal(link); }});
    return remark;
}

SourceLink declarationOf(const Program* program, const std::string& name)
{
    if (const std::optional<ComponentId> id = program ? program->findComponent(name) : std::nullopt)
        return {program->sources, (*program)[*id].type->declaredAt};
    if (const std::optional<SingletonId> id = program ? program->findSingleton(name) : std::nullopt)
        return {program->sources, (*program)[*id].type->declaredAt};
    return {};
}

} // namespace tidepool
