#pragma once

namespace tidepool {

/// Whether menus and buttons underline the letters that choose them.
bool areMnemonicsShown();
void showMnemonics(bool areShown);

} // namespace tidepool
