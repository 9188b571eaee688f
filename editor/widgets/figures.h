#pragma once

#include <QString>

#include <cstddef>

namespace tidepool {

/// `12,000`
QString countText(std::size_t count);
/// `1.5 MiB`
QString memoryText(std::size_t bytes);

} // namespace tidepool
