#pragma once

#include <QString>

namespace tidepool {

/// What the exception of that type says, which `work` throws.
template <class Exception, class Work>
QString messageThrown(Work work)
{
    try {
        work();
    } catch (const Exception& exception) {
        return exception.what();
    }
    return "nothing was thrown";
}

} // namespace tidepool
