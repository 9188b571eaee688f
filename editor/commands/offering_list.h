#pragma once

#include "editor/commands/offerings.h"

#include <QListWidget>

namespace tidepool {

/// The rows of the command palette, with the letters that match picked out and the keys at the end.
class OfferingList final : public QListWidget {
public:
    static constexpr int rowHeight = 28;

    OfferingList();

    /// The first becomes the current one.
    void present(std::vector<FoundOffering> rows);
    /// Null if there are no rows.
    const Offering* current() const;

private:
    class Delegate;

    std::vector<FoundOffering> m_rows;
};

} // namespace tidepool
