#pragma once

#include "core/schedule/relation.h"

#include <nlohmann/json_fwd.hpp>

namespace tidepool {

/// The plan as tools read it; docs/schedule.md describes the fields.
nlohmann::ordered_json toJson(const Plan& plan, const Sources& sources);
nlohmann::ordered_json toJson(const Relation& relation, const Plan& plan, const Sources& sources);

} // namespace tidepool
