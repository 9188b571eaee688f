#include "core/library/runtime/names.h"

#include "core/library/runtime/reporting.h"

namespace tidepool::runtime {
namespace {

template <class Id, class Declaration, class Test>
Id requireDeclared(std::optional<Id> found, const std::vector<Declaration>& all, std::string_view kind,
                   std::string_view name, Test isOfKind)
{
    if (found && isOfKind(all[static_cast<std::size_t>(*found)]))
        return *found;
    std::vector<std::string> known;
    for (const Declaration& declaration : all) {
        if (isOfKind(declaration))
            known.push_back(declaration.type->name);
    }
    refuseName("the match", kind, name, known);
}

} // namespace

ComponentId requireComponent(const Program& program, std::string_view name)
{
    return requireDeclared(program.findComponent(name), program.components, "component", name,
                           [](const Program::Component& component) { return !component.isLocal; });
}

ComponentId requireRelationship(const Program& program, std::string_view name)
{
    return requireDeclared(
        program.findComponent(name), program.components, "relationship", name,
        [](const Program::Component& component) { return component.relationship && !component.isLocal; });
}

SingletonId requireSingleton(const Program& program, std::string_view name)
{
    return requireDeclared(
        program.findSingleton(name), program.singletons, "singleton", name,
        [](const Program::Singleton& singleton) { return singleton.world == code::WorldKind::Match; });
}

EventId requireCommand(const Program& program, std::string_view name)
{
    return requireDeclared(program.findEvent(name), program.events, "command", name,
                           [](const Program::Event& event) { return event.isCommand; });
}

} // namespace tidepool::runtime
