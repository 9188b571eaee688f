#include "renderer/host/desktop_clipboard.h"

#include <QClipboard>
#include <QGuiApplication>

#include <utility>

namespace tidepool {

void DesktopClipboard::fetch()
{
    std::string text = QGuiApplication::clipboard()->text().toStdString();
    const std::scoped_lock lock(m_mutex);
    if (m_copiesUnderWay == 0)
        m_text = std::move(text);
}

std::string DesktopClipboard::text() const
{
    const std::scoped_lock lock(m_mutex);
    return m_text;
}

void DesktopClipboard::setText(std::string text)
{
    const std::scoped_lock lock(m_mutex);
    m_text = text;
    ++m_copiesUnderWay;
    QMetaObject::invokeMethod(
        QCoreApplication::instance(),
        [self = shared_from_this(), text = std::move(text)] { self->publish(text); }, Qt::QueuedConnection);
}

void DesktopClipboard::publish(const std::string& text)
{
    QGuiApplication::clipboard()->setText(QString::fromStdString(text));
    const std::scoped_lock lock(m_mutex);
    --m_copiesUnderWay;
}

} // namespace tidepool
