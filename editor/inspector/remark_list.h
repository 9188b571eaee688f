#pragma once

#include "editor/inspector/subjects/sheet.h"

#include <QWidget>

namespace tidepool {

/// Remarks one under another, each with its buttons. It hides while there are none.
class RemarkList final : public QWidget {
public:
    RemarkList();

    void present(std::span<const Remark> remarks);

private:
    class Card;

    std::vector<Card*> m_cards;
};

} // namespace tidepool
