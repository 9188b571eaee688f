#pragma once

#include "core/base/diagnostic.h"

/// Spawning, changing components and sending events.
namespace tidepool::checker::problem {

inline const Problem wrongForm{"wrong-form", "'{0}' is not called like this", "write '{1}'"};
inline const Problem notAComponent{"not-a-component", "cannot {1} '{0}': it is {2}, not a component"};
inline const Problem sceneAsComponent{"scene-as-component", "cannot {1} '{0}': it is a scene",
                                      "use 'Scene.Load({0})' and 'Scene.Unload(entity)'"};
inline const Problem notAScene{"not-a-scene", "'{0}' is not a scene", "declare one with 'scene Name {{ }}'"};
inline const Problem componentTwice{"component-twice", "'{0}' is given twice",
                                    "an entity has at most one component of each type"};
inline const Problem matchInLocalScene{"match-in-local-scene", "a match cannot start in a local scene",
                                       "name a scene of the match: 'Session.Start(Level)'"};
inline const Problem notAMessage{"not-a-message", "cannot send '{0}': it is not an event or a command"};
inline const Problem builtInEventSent{
    "built-in-event-sent", "'{0}' is built in, and only the engine sends it", "declare an event of your own"};
inline const Problem targetInOtherWorld{"target-in-other-world", "'{0}' goes to {1}, not to {2}"};
inline const Problem sendNeedsTarget{"send-needs-target",
                                     "'{0}' needs a target, since its handler '{1}' runs for an entity",
                                     "write 'entity.Send({0} {{ ... }})'"};
inline const Problem cannotSnap{
    "cannot-snap", "{0} cannot be snapped",
    "Snap goes on an entity of the match, as in 'this.Snap()', or on a 'mut' singleton of it"};

} // namespace tidepool::checker::problem
