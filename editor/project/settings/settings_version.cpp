#include "editor/project/settings/settings_version.h"

#include <QFile>
#include <QSettings>

namespace tidepool {

void adoptSettings()
{
    constexpr auto key = "version";
    QSettings settings;
    if (const int stored = settings.value(key, settingsVersion).toInt(); stored != settingsVersion) {
        const QString kept = settings.fileName() + ".version-" + QString::number(stored);
        settings.sync();
        QFile::remove(kept);
        QFile::copy(settings.fileName(), kept);
        settings.clear();
    }
    settings.setValue(key, settingsVersion);
}

} // namespace tidepool
