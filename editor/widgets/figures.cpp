#include "editor/widgets/figures.h"

#include <QLocale>

namespace tidepool {

QString countText(std::size_t count)
{
    return QLocale(QLocale::English).toString(static_cast<qulonglong>(count));
}

QString memoryText(std::size_t bytes)
{
    return QLocale(QLocale::English).formattedDataSize(static_cast<qint64>(bytes), 1);
}

} // namespace tidepool
