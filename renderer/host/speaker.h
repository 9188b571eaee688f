#pragma once

#include <memory>

namespace tidepool {

class Mixer;

/// A mixer that the default sound device plays for as long as it lives; null if there is no device.
std::shared_ptr<Mixer> openSpeaker();

} // namespace tidepool
