#pragma once

#include "core/base/source.h"

#include <string_view>

namespace tidepool {

/// What keeps a system from handling several entities with each instruction.
struct VectorObstacle {
    /// Where there are several, the first of these is named.
    enum class Kind : std::uint8_t {
        WrittenInC,
        NotPerEntity,
        Log,
        Assert,
        Spawn,
        Send,
        Task,
        Recursion,
        OpenLoop,
        CallToC,
        // The optimiser may overcome those from here on, so they are named only once it has tried.
        Change,
        OtherEntities,
        Container,
        EngineCall,
        InnerQuery,
        UncountedLoop,
        LargeFunction,
        SharedByAll,
        FloatSum,
        SharedWrite,
        LongLoop,
        Array,
        NotWorthwhile,
        NotOptimized,
    };

    Kind kind = Kind::NotOptimized;
    /// May be nowhere.
    SourceRange range;
};

/// A clause to follow "because": "it writes to the log".
std::string_view describe(const VectorObstacle& obstacle);
/// A word or two: "a log".
std::string_view labelOf(const VectorObstacle& obstacle);

} // namespace tidepool
