#pragma once

#include <string>

namespace tidepool {

/// The manual's page of built-ins, as Markdown: what the prelude declares and does not hide,
/// with its doc comments, in a section for each type or namespace.
std::string builtInsPage();

} // namespace tidepool
