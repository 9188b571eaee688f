#pragma once

// The entities, components and relationships of Tidepool, for C++ programs. See docs/cpp.md.

#include <tidepool/ecs/commands.h>
#include <tidepool/ecs/component.h>
#include <tidepool/ecs/error.h>
#include <tidepool/ecs/filter.h>
#include <tidepool/ecs/relationship.h>
#include <tidepool/ecs/schedule.h>
#include <tidepool/ecs/system_parameters.h>
#include <tidepool/ecs/world.h>
