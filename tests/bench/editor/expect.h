#pragma once

#include <stdexcept>

namespace tidepool {

inline void expect(bool isTrue, const char* failure)
{
    if (!isTrue)
        throw std::runtime_error(failure);
}

} // namespace tidepool
