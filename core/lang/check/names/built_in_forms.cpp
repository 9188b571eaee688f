#include "core/lang/check/names/built_in_forms.h"

namespace tidepool::checker {

Inquiry::Offer BuiltInForm::offer() const
{
    return {.kind = place == Place::OnValue ? NameKind::Method : NameKind::Function,
            .name = std::string(name),
            .form = std::string(form),
            .documentation = std::string(documentation)};
}

std::span<const BuiltInForm> builtInForms()
{
    using enum BuiltInForm::Place;
    static constexpr BuiltInForm forms[] = {
        {Alone, "Spawn", "Entity Spawn(components...)",
         "Makes an entity with these components. A prefab may come first."},
        {Alone, "Send", "void Send(message)", "Sends an event or a command."},
        {OnValue, "Add", "void Add(component)",
         "Gives the entity a component, or an edge: `Add(Likes(target))`."},
        {OnValue, "Remove", "void Remove(Component)",
         "Takes a component from the entity. `Remove(Likes)` takes all edges, `Remove(Likes(target))` one."},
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
        {OnValue, "Has", "bool Has<R>(Entity entity, Entity target)",
         "Whether the entity has an edge of the relationship to that target."},
        {OnValue, "Get", "R Get<R>(Entity entity, Entity target)",
         "A copy of the entity's edge to that target. Its `target` is null if there is none."},
        {OnValue, "First", "R First<R>(Entity entity)",
         "A copy of the entity's first edge of the relationship. Its `target` is null if there is none."},
        {OnValue, "Edges", "Edges<R>(Entity entity)",
         "For `foreach`: the entity's edges of the relationship, in the order they were made."},
        {OnValue, "Sources", "Sources<R>(Entity target)",
         "For `foreach`: the entities that have an edge to the target. It needs `[ReverseIndex]`."},
        {OnValue, "Traverse", "Traverse<R>(Entity root)",
         "For `foreach`: the root's sources and theirs, depth first, each with `entity` and `depth`. It "
         "needs `[ReverseIndex]`."},
        {OnValue, "WalkUp", "WalkUp<R>(Entity entity, int maxDepth = 100)",
         "For `foreach`: the entity's target, then that one's, each with `entity` and `depth`. Going past "
         "`maxDepth` is a fault. It needs `[Exclusive]`."},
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
