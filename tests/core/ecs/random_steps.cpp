#include "tests/core/ecs/random_steps.h"

#include <rapidcheck.h>

#include <cstdlib>

namespace tidepool {

bool holdsForRandomSteps(const std::function<const char*(std::span<const RandomStep>)>& failureOf)
{
    ::setenv("RC_PARAMS", "seed=1 max_success=100 max_size=400", 0);
    return rc::check([&] {
        const auto step = rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<RandomStep>());
        if (const char* failure = failureOf(*rc::gen::container<std::vector<RandomStep>>(step)))
            RC_FAIL(failure);
    });
}

} // namespace tidepool
