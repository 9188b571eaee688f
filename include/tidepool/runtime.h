#pragma once

// Runs a Tide game inside a C++ program, with no window. Link tidepool::runtime.

#include <tidepool/runtime/game.h>
