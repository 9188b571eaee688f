#include "renderer/host/qt_messages.h"

#include <QString>

namespace tidepool {

void muteRuntimeFolderWarning()
{
    static const QtMessageHandler next =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (!message.startsWith(u"QStandardPaths: "))
                next(type, context, message);
        });
}

} // namespace tidepool
