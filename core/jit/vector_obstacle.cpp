#include "core/jit/vector_obstacle.h"

#include <stdexcept>

namespace tidepool {
namespace {

struct ObstacleWording {
    std::string_view label;
    std::string_view clause;
};

ObstacleWording wordingOf(VectorObstacle::Kind kind)
{
    using enum VectorObstacle::Kind;
    switch (kind) {
    case WrittenInC: return {"C code", "it is written in C"};
    case NotPerEntity: return {"runs once", "it runs once a tick, not for each entity"};
    case Log: return {"a log", "it writes to the log"};
    case Assert: return {"an assert", "an assert may stop it at any entity"};
    case Spawn: return {"a spawn", "it spawns entities"};
    case Send: return {"an event", "it sends an event"};
    case Task: return {"a task", "it starts a task"};
    case Recursion: return {"recursion", "it calls a function that calls itself"};
    case OpenLoop: return {"an open loop", "it has a loop that may run any number of times"};
    case CallToC: return {"C code", "it calls C"};
    case Change: return {"a change", "it asks for a change to an entity"};
    case OtherEntities: return {"other entities", "it reaches other entities than its own"};
    case Container: return {"text or lists", "it works on text or a container"};
    case EngineCall: return {"an engine call", "it calls the engine for each entity"};
    case InnerQuery: return {"a query", "it loops over a query for each entity"};
    case UncountedLoop: return {"a loop", "it has a loop whose number of rounds is not a constant"};
    case LargeFunction: return {"a call", "it calls a function that is too large to inline"};
    case SharedByAll:
        return {"a shared total", "all its entities use a singleton that it changes, so the work that only "
                                  "some do cannot be set aside"};
    case FloatSum:
        return {"a float sum", "it adds up floats in a singleton, and another order would round differently"};
    case SharedWrite: return {"a singleton", "its entities change a singleton one after another"};
    case LongLoop: return {"a long loop", "it has a loop that is too long to unroll"};
    case Array: return {"an array", "it works on an array, whose elements lie apart from entity to entity"};
    case NotWorthwhile:
        return {"no gain seen", "LLVM, which optimises the code, did not judge it worthwhile"};
    case NotOptimized: return {"not yet", "the code is not optimised yet"};
    }
    throw std::logic_error("An unknown obstacle.");
}

} // namespace

std::string_view describe(const VectorObstacle& obstacle)
{
    return wordingOf(obstacle.kind).clause;
}

std::string_view labelOf(const VectorObstacle& obstacle)
{
    return wordingOf(obstacle.kind).label;
}

} // namespace tidepool
