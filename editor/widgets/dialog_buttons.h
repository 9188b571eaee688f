#pragma once

class QBoxLayout;
class QDialog;
class QPushButton;

namespace tidepool {

/// The last row of a dialog: Cancel, which rejects it, and `accept`, which Enter presses too.
QBoxLayout* makeDialogButtons(QDialog& dialog, QPushButton* accept);

} // namespace tidepool
