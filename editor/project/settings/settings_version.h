#pragma once

namespace tidepool {

/// Raise it when a stored setting comes to mean something else. A new one needs no new version.
constexpr int settingsVersion = 1;

/// Call it before any setting is read. The file of another version is not read, but kept beside the new one
/// as `tidepool.conf.version-N`.
void adoptSettings();

} // namespace tidepool
