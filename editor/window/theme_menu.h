#pragma once

class QMenu;

namespace tidepool {

void addThemeMenu(QMenu& parent);

} // namespace tidepool
