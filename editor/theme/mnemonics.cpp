#include "editor/theme/mnemonics.h"

#include <QApplication>
#include <QWidget>

#include <utility>

namespace tidepool {
namespace {

bool underlinesMnemonics = false;

} // namespace

bool areMnemonicsShown()
{
    return underlinesMnemonics;
}

void showMnemonics(bool areShown)
{
    if (std::exchange(underlinesMnemonics, areShown) == areShown)
        return;
    for (QWidget* widget : QApplication::allWidgets()) {
        if (widget->inherits("QMenuBar") || widget->inherits("QPushButton"))
            widget->update();
    }
}

} // namespace tidepool
