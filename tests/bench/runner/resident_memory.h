#pragma once

#include <unistd.h>

#include <fstream>

namespace tidepool {

inline double residentMegabytes()
{
    double totalPages = 0;
    double residentPages = 0;
    std::ifstream("/proc/self/statm") >> totalPages >> residentPages;
    return residentPages * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1e6;
}

} // namespace tidepool
