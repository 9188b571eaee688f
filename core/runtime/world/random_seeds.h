#pragma once

#include "core/lang/program/program.h"

#include <initializer_list>
#include <string_view>

namespace tidepool {

/// One well-stirred number from several. Never 0.
std::uint64_t mixSeeds(std::initializer_list<std::uint64_t> parts);
/// Seeds come from names and not from ids, so that a new declaration leaves other rolls as they were.
std::uint64_t seedOfName(std::string_view name);

/// The state of one `Random` inside a component or singleton.
struct RandomField {
    std::size_t leaf;
    /// Tells it from every other field.
    std::uint64_t salt;
};

/// At any depth, but not inside arrays or containers.
std::vector<RandomField> findRandomFields(const Program& program, const Type& type);

} // namespace tidepool
