#include "editor/window/stored_layout.h"

#include "editor/window/docks.h"

#include <QCryptographicHash>
#include <QDockWidget>
#include <QGuiApplication>
#include <QMainWindow>
#include <QScreen>
#include <QSettings>

#include <algorithm>

namespace tidepool {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto docksKey = "window/docks";
constexpr auto layoutSizeKey = "window/size";
constexpr auto layoutDigestKey = "window/digest";
constexpr int titleBarHeight = 32;

/// Qt checks little of what it restores: damaged bytes can give docks of any size, anywhere.
QString digestOfLayout(const QByteArray& geometry, const QByteArray& docks)
{
    return QCryptographicHash::hash(geometry + docks, QCryptographicHash::Sha1).toHex();
}

/// Leaves room for a title bar.
QRect roomFor(const QWidget& window)
{
    const QScreen* under = QGuiApplication::screenAt(window.geometry().center());
    return (under ? under : window.screen())->availableGeometry().adjusted(0, titleBarHeight, 0, 0);
}

void keepOnScreen(QWidget& window)
{
    const QRect room = roomFor(window);
    if (room.adjusted(0, -titleBarHeight, 0, 0).contains(window.geometry()))
        return;
    const QSize size = window.size().boundedTo(room.size());
    window.setGeometry({{std::clamp(window.geometry().x(), room.left(), room.right() + 1 - size.width()),
                         std::clamp(window.geometry().y(), room.top(), room.bottom() + 1 - size.height())},
                        size});
}

/// A screen that is too small for the usual size is filled.
void takeUsualSize(QWidget& window)
{
    constexpr QSize usual(1520, 920);
    window.resize(usual.boundedTo(roomFor(window).size()));
    if (window.size() != usual)
        window.setWindowState(Qt::WindowMaximized);
}

} // namespace

void storeLayout(const QMainWindow& window, const Docks& docks)
{
    const QByteArray geometry = window.saveGeometry();
    const QByteArray layout = docks.savedLayout();
    QSettings settings;
    settings.setValue(geometryKey, geometry);
    settings.setValue(docksKey, layout);
    settings.setValue(layoutSizeKey, window.size());
    settings.setValue(layoutDigestKey, digestOfLayout(geometry, layout));
}

void restoreStoredLayout(QMainWindow& window, Docks& docks)
{
    const QSettings settings;
    const QByteArray geometry = settings.value(geometryKey).toByteArray();
    const QByteArray layout = settings.value(docksKey).toByteArray();
    const bool isWhole = settings.value(layoutDigestKey).toString() == digestOfLayout(geometry, layout);

    // Qt refuses a geometry from a screen of a much different width, and takes any other as it is.
    if (!isWhole || !window.restoreGeometry(geometry))
        takeUsualSize(window);
    else if (!window.isMaximized() && !window.isFullScreen())
        keepOnScreen(window);
    docks.restoreLayout(isWhole ? layout : QByteArray());
    for (QDockWidget* dock : window.findChildren<QDockWidget*>()) {
        if (dock->isFloating())
            keepOnScreen(*dock);
    }

    const QSize before = settings.value(layoutSizeKey).toSize();
    if (isWhole && before.boundedTo(window.screen()->availableSize()) != before)
        docks.shrinkToUsualSizes();
}

} // namespace tidepool
