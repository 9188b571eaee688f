#include "editor/theme/icons.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <cassert>

namespace tidepool {
namespace {

class TintedSvgEngine final : public QIconEngine {
public:
    TintedSvgEngine(QString path, const ThemeColor& tint) : m_path(std::move(path)), m_tint(tint) {}

    QIconEngine* clone() const override { return new TintedSvgEngine(m_path, m_tint); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override
    {
        const QString tint = (mode == QIcon::Disabled ? colors().disabled : m_tint).now().name();
        const QString key = QString("%1 %2 %3x%4").arg(m_path, tint).arg(size.width()).arg(size.height());
        QPixmap result;
        if (!size.isEmpty() && !QPixmapCache::find(key, &result)) {
            result = render(size, tint);
            QPixmapCache::insert(key, result);
        }
        return result;
    }

private:
    QPixmap render(const QSize& size, const QString& tint) const
    {
        QFile file(m_path);
        [[maybe_unused]] const bool isListed = file.open(QIODevice::ReadOnly);
        assert(isListed && "editor/CMakeLists.txt does not list this icon");

        QSvgRenderer svg(file.readAll().replace("currentColor", tint.toLatin1()));
        svg.setAspectRatioMode(Qt::KeepAspectRatio);
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        svg.render(&painter);
        return result;
    }

    QString m_path;
    ThemeColor m_tint;
};

} // namespace

QIcon icon(const QString& name, const ThemeColor& tint)
{
    return QIcon(new TintedSvgEngine(":/icons/" + name + ".svg", tint));
}

QIcon applicationIcon()
{
    TintedSvgEngine engine(":/icon/tidepool.svg", {});
    // A window manager takes only the sizes that an icon lists.
    QIcon result;
    for (const int size : {16, 24, 32, 48, 64, 128, 256})
        result.addPixmap(engine.pixmap({size, size}, QIcon::Normal, QIcon::Off));
    return result;
}

} // namespace tidepool
