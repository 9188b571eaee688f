#include "core/runtime/reload/same_game.h"

#include "core/lang/assets/assets.h"
#include "core/lang/program/program.h"

namespace tidepool {

bool areSameGame(const Program& left, const Program& right)
{
    return left.assets->digest == right.assets->digest && left.cLibrary->entries == right.cLibrary->entries &&
           *left.sources == *right.sources;
}

} // namespace tidepool
