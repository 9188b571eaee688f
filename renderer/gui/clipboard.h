#pragma once

#include <string>

namespace tidepool {

/// What text fields copy to and paste from. The game's thread calls it.
class Clipboard {
public:
    virtual ~Clipboard() = default;

    virtual std::string text() const = 0;
    virtual void setText(std::string text) = 0;
};

} // namespace tidepool
