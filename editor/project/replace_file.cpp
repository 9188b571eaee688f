#include "editor/project/replace_file.h"

#include "editor/widgets/controls.h"

#include <QDir>
#include <QSaveFile>

namespace tidepool {

std::optional<QString> replaceFile(const std::filesystem::path& path, const std::string& text)
{
    if (path.has_parent_path())
        QDir().mkpath(pathText(path.parent_path()));
    QSaveFile file(pathText(path));
    // Left to itself, commit overlooks a failure to flush, and puts the partial file in place.
    const auto size = static_cast<qint64>(text.size());
    const bool isWritten =
        file.open(QIODevice::WriteOnly) && file.write(text.data(), size) == size && file.flush();
    return isWritten && file.commit() ? std::nullopt : std::optional(file.errorString());
}

} // namespace tidepool
