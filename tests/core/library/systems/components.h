#pragma once

#include "tests/core/library/error_message.h"
#include "tests/support/test.h"

#include <tidepool/ecs.h>

// Outside any namespace, for short names in reports.

struct Place {
    int x = 0;
};

struct Speed {
    int x = 0;
};

struct Score {
    std::uint64_t total = 0;
};

struct Asleep {};

struct Chases {
    static constexpr tidepool::ecs::Relationship relationship{.exclusive = true, .reverseIndex = true};
    int effort = 1;
};
