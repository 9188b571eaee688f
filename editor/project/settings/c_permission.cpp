#include "editor/project/settings/c_permission.h"

#include "editor/widgets/controls.h"

#include <QFileInfo>
#include <QSettings>

namespace tidepool {
namespace {

constexpr auto cPermissionsKey = "gamesAllowedToRunC";

QString permissionKeyOf(const std::filesystem::path& game)
{
    return QFileInfo(pathText(game)).canonicalFilePath();
}

} // namespace

CPermission cPermissionOf(const std::filesystem::path& game)
{
    const QVariant answer = QSettings().value(cPermissionsKey).toMap().value(permissionKeyOf(game));
    if (!answer.isValid())
        return CPermission::Unasked;
    return answer.toBool() ? CPermission::Granted : CPermission::Denied;
}

void rememberCPermission(const std::filesystem::path& game, bool isGranted)
{
    QSettings settings;
    QVariantMap answers = settings.value(cPermissionsKey).toMap();
    if (const QString key = permissionKeyOf(game); !key.isEmpty())
        answers[key] = isGranted;
    settings.setValue(cPermissionsKey, answers);
}

} // namespace tidepool
