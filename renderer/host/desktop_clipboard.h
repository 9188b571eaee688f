#pragma once

#include "renderer/gui/clipboard.h"

#include <memory>
#include <mutex>

namespace tidepool {

/// Lends the desktop's clipboard, which only the UI thread may touch, to a game's thread.
/// Neither thread waits for the other.
class DesktopClipboard final : public Clipboard, public std::enable_shared_from_this<DesktopClipboard> {
public:
    /// Reads the desktop's text. For the UI thread, before it sends a key that pastes.
    void fetch();

    /// What was last fetched or set.
    std::string text() const override;
    /// Reaches the desktop through the UI thread's event loop.
    void setText(std::string text) override;

private:
    void publish(const std::string& text);

    mutable std::mutex m_mutex;
    std::string m_text;
    /// Copies that the desktop has not got yet. While there are any, its text is the older one.
    int m_copiesUnderWay = 0;
};

} // namespace tidepool
