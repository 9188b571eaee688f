#include "core/lang/check/names/built_in_forms.h"

namespace tidepool::checker {

Inquiry::Offer BuiltInForm::offer() const
{
    return {.kind = place == Place::OnValue ? NameKind::Method : NameKind::Function,
            .name = std::string(name),
            .form = std::string(form),
            .documentation = documentation};
}

std::span<const BuiltInForm> builtInForms()
{
    using enum BuiltInForm::Place;
    static constexpr BuiltInForm forms[] = {
        {Alone, "Spawn", "Entity Spawn(components...)",
         "Makes an entity with these components. A prefab may come first."},
        {Alone, "Send", "void Send(message)", "Sends an event or a command."},
        {OnValue, "Add", "void Add(component)", "Gives the entity a component."},
        {OnValue, "Remove", "void Remove(Component)", "Takes a component from the entity."},
        {OnValue, "Send", "void Send(event)", "Sends an event to the entity."},
        {OnValue, "Has", "bool Has<T>(Entity entity)", "Whether the entity has the component."},
        {OnValue, "Get", "T Get<T>(Entity entity)", "A copy of the entity's component."},
        {OnValue, "TryGet", "bool TryGet<T>(Entity entity, out T value)",
         "Copies the entity's component, if it has one."},
        {OnValue, "Set", "void Set<T>(Entity entity, T value)", "Overwrites the entity's component."},
        {OnValue, "Edit", "void Edit<T>(Entity entity, name) { ... }",
         "Lets the block change the entity's component, under that name."},
        {OnValue, "HasPrevious", "bool HasPrevious<T>(Entity entity)", "As Has, when the tick began."},
        {OnValue, "GetPrevious", "T GetPrevious<T>(Entity entity)", "As Get, when the tick began."},
        {OnValue, "TryGetPrevious", "bool TryGetPrevious<T>(Entity entity, out T value)",
         "As TryGet, when the tick began."},
        {OnValue, "Snap", "void Snap()", "Makes views jump to the new value instead of blending."},
        {OnValue, "Sort", "void Sort(a, b) { ... }",
         "Sorts the list. The block returns whether `a` goes before `b`."},
        {OnType, "Load", "Entity Load(scene)", "Loads a scene or a prefab."},
        {OnType, "Start", "void Start(scene)", "Starts a match in a scene or a prefab."},
        {OnType, "Count", "int Count()", "How many members the enum has."},
        {OnType, "Values", "Values()", "The enum's members, in the order they are declared."},
    };
    return forms;
}

} // namespace tidepool::checker
