#pragma once

#include "core/schedule/plan.h"

#include <span>
#include <string>
#include <string_view>

namespace tidepool {

/// Why `later` waits for `earlier`, from the later one's side:
/// `both write Place; it reads Speed, which this writes`. Empty if it does not wait.
std::string describeWait(const Plan& plan, SystemId earlier, SystemId later);

/// One reason alone, in the same words.
std::string describe(const Reason& reason, const SystemDescription& earlier, const SystemDescription& later);

/// `it changes the singleton Score`
std::string describe(const SplitObstacle& obstacle);

/// `1 stage`, `2 stages`
std::string countInProse(std::size_t count, std::string_view noun);

/// `A`, `A and B`, `A, B and C`
std::string listInProse(std::span<const std::string> names);

} // namespace tidepool
