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
    "only its fields can be set; make the change in '{1}', or on the instance's own entity"};
inline const Problem emptyOverride{"empty-override", "'{0}' already has a '{1}', and this sets nothing in it",
                                   "write '{1} {{ field = value }};', or remove the line"};
inline const Problem localFieldAuthored{"local-field-authored",
                                        "'{0}' is a local field, which a prefab cannot set",
                                        "give the field a default, or set it in a view"};
inline const Problem unknownEntity{"unknown-entity", "'{0}' has no entity '{1}'"};
inline const Problem referenceRequired{
    "reference-required", "'{0}.{1}' must name an entity, and here it names none",
    "it is marked [SceneRequired]: write '{0} {{ {1} = Path.To.Entity }};'"};
inline const Problem prefabOnlyLocal{
    "prefab-only-local", "the prefab '{0}' cannot be in a match, since its '{1}' can only be local",
    "make it with 'local Spawn({0})', or load it from local code"};
inline const Problem prefabOnlyInMatch{
    "prefab-only-in-match",
    "the prefab '{0}' cannot be local, since an 'Entity' field names one of its entities",
    "local entities are named by 'LocalEntity' fields"};

} // namespace tidepool::checker::problem
