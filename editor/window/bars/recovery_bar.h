#pragma once

#include "editor/project/saving/recovery.h"
#include "editor/window/bars/bar.h"

namespace tidepool {

/// "a.tide", "a.tide and b.tide", or "a.tide and 2 other files".
QString namesOfFiles(const std::vector<std::filesystem::path>& files);

/// Offers back the edits that an ended editor had not saved.
class RecoveryBar final : public Bar {
public:
    /// `onAnswer` is called when the bar may have gone.
    RecoveryBar(Recovery& recovery, const std::function<void()>& onAnswer);

    void refresh();

private:
    Recovery& m_recovery;
    QPushButton* m_copyPath = nullptr;
    QPushButton* m_restore;
};

} // namespace tidepool
