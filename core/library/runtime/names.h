#pragma once

#include "core/lang/program/program.h"

// Each throws an Error if the match has no such thing.

namespace tidepool::runtime {

/// A relationship will do.
ComponentId requireComponent(const Program& program, std::string_view name);
ComponentId requireRelationship(const Program& program, std::string_view name);
SingletonId requireSingleton(const Program& program, std::string_view name);
EventId requireCommand(const Program& program, std::string_view name);

} // namespace tidepool::runtime
