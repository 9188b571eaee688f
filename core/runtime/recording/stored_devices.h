#pragma once

#include "core/runtime/input/devices.h"
#include "core/runtime/recording/byte_stream.h"

#include <vector>

// A file lists controls by the names that games have for them, such as `keyboard.space.pressed`, and then
// gives for each tick those that changed.

namespace tidepool {

/// One bool, int or float of the Devices.
struct DeviceControl;

void writeControlNames(ByteWriter& out);
void writeDevices(ByteWriter& out, const Devices& before, const Devices& now);

class DevicesReader {
public:
    /// Reads the list of names.
    explicit DevicesReader(ByteReader& in);

    /// Turns the devices of the tick before into those of this one. Returns whether any changed.
    bool readChanges(Devices& devices) const;

private:
    ByteReader& m_in;
    /// Null for a control that does not exist here.
    std::vector<const DeviceControl*> m_controls;
};

} // namespace tidepool
