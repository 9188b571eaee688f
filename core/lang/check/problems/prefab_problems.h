#pragma once

#include "core/base/diagnostic.h"

/// Prefabs, and the code that makes instances of them.
namespace tidepool::checker::problem {

inline const Problem prefabContainsItself{"prefab-contains-itself", "the prefab '{0}' contains itself{1}",
                                          "to make more of it as the game runs, use 'Spawn({0})' in code"};
inline const Problem prefabTooLarge{
    "prefab-too-large", "one '{0}' would be more than {1} entities",
    "every nested prefab counts in full each time; spawn a crowd from code instead"};
inline const Problem prefabTooDeep{"prefab-too-deep", "the entities of '{0}' nest more than {1} levels deep",
                                   "the levels of nested prefabs count too"};
inline const Problem sceneInPrefab{"scene-in-prefab", "'{0}' is a scene, which a prefab cannot hold",
                                   "a prefab becomes a scene itself when it is loaded with 'Scene.Load'"};
inline const Problem inheritedGains{
    "inherited-gains", "'{0}' comes from the prefab '{1}', so it cannot be given {2} here",
    "only its fields and edges can be set; make the change in '{1}', or on the instance's own entity"};
inline const Problem emptyOverride{"empty-override", "'{0}' already has a '{1}', and this sets nothing in it",
                                   "write '{1} {{ field = value }};', or remove the line"};
inline const Problem localFieldAuthored{"local-field-authored",
                                        "'{0}' is a local field, which a prefab cannot set",
                                        "give the field a default, or set it in a view"};
inline const Problem unknownEntity{"unknown-entity", "'{0}' has no entity '{1}'"};
inline const Problem authoredEdgeLacksTarget{"authored-edge-lacks-target",
                                             "'{0}' is a relationship, so it needs a target",
                                             "write '{0}(Path.To.Entity);'"};
inline const Problem componentGivenTarget{
    "component-given-target", "'{0}' is a component, so it takes no target",
    "write '{0} {{ field = value }};', or declare it as a 'relationship'"};
inline const Problem authoredChildOf{"authored-child-of",
                                     "a prefab says who is whose child by nesting, and not by 'ChildOf'",
                                     "move this entity's block inside that of its parent"};
inline const Problem authoredEdgeTwice{"authored-edge-twice",
                                       "this block already has a '{0}' line for that target",
                                       "an entity has one edge to each target: merge the two lines"};
inline const Problem authoredEdgesExclude{"authored-edges-exclude",
                                          "'{0}' is exclusive, and this block already gives it a target",
                                          "keep one of the lines, or take [Exclusive] off '{0}'"};
inline const Problem authoredTargetField{"authored-target-field",
                                         "an edge's target is not set among its fields",
                                         "it stands in the parentheses: '{0}(Path.To.Entity);'"};
inline const Problem nothingToTakeAway{"nothing-to-take-away",
                                       "'{0}' gets no such '{1}' edge from a nested prefab",
                                       "remove the line", Severity::Warning};
inline const Problem referenceRequired{
    "reference-required", "'{0}.{1}' must name an entity, and here it names none",
    "it is marked [SceneRequired]: write '{0} {{ {1} = Path.To.Entity }};'"};
inline const Problem prefabOnlyLocal{
    "prefab-only-local", "the prefab '{0}' cannot be in a match, since its '{1}' can only be local",
    "make it with 'local Spawn({0})', or load it from local code"};
inline const Problem prefabOnlyInMatch{
    "prefab-only-in-match",
    "the prefab '{0}' cannot be local, since an 'Entity' field names one of its entities",
    "local entities are named by 'LocalEntity' fields, and linked by a 'local relationship'"};

} // namespace tidepool::checker::problem
