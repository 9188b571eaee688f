#include "editor/window/stored_layout.h"

#include "editor/window/docks.h"

#include <QCryptographicHash>
#include <QMainWindow>
#include <QScreen>
#include <QSettings>

namespace tidepool {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto docksKey = "window/docks";
constexpr auto layoutSizeKey = "window/size";
constexpr auto layoutDigestKey = "window/digest";

/// Qt checks little of what it restores: damaged bytes can give docks of any size, anywhere.
QString digestOfLayout(const QByteArray& geometry, const QByteArray& docks)
{
    return QCryptographicHash::hash(geometry + docks, QCryptographicHash::Sha1).toHex();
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

    constexpr QSize titleBar(0, 32);
    if (!isWhole || !window.restoreGeometry(geometry))
        window.resize(QSize(1520, 920).boundedTo(window.screen()->availableSize() - titleBar));
    docks.restoreLayout(isWhole ? layout : QByteArray());

    const QSize before = settings.value(layoutSizeKey).toSize();
    const QSize screen = window.screen()->availableSize();
    if (isWhole && before.boundedTo(screen) != before)
        docks.shrinkToUsualSizes();
}

} // namespace tidepool
