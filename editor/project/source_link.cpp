#include "editor/project/source_link.h"

namespace tidepool {

QString SourceLink::fileAndLine() const
{
    if (!isSomewhere())
        return {};
    const QString file = QString::fromStdString((*sources)[range.file].name()).section('/', -1);
    return file + ':' + QString::number(sources->locate(range).line);
}

QString SourceLink::fileLineAndColumn() const
{
    return isSomewhere() ? fileAndLine() + ':' + QString::number(sources->locate(range).column) : QString();
}

Finding Finding::general(std::string message)
{
    return {nullptr, {.message = std::move(message)}};
}

std::optional<FileId> findFileNamed(const Sources& sources, const std::string& name)
{
    for (const FileId id : sources.ids()) {
        if (sources[id].name() == name)
            return id;
    }
    return std::nullopt;
}

std::optional<FileId> findFileAt(const Sources& sources, const std::filesystem::path& path)
{
    for (const FileId id : sources.ids()) {
        if (sources[id].path() == path)
            return id;
    }
    return std::nullopt;
}

} // namespace tidepool
