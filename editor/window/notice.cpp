#include "editor/window/notice.h"

#include "editor/theme/theme.h"

#include <QEvent>

#include <algorithm>

namespace tidepool {

Notice::Notice(QWidget* parent) : QLabel(parent)
{
    setObjectName("told");
    setLook(this, "notice");
    setTextFormat(Qt::PlainText);
    setAlignment(Qt::AlignCenter);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_life.setSingleShot(true);
    connect(&m_life, &QTimer::timeout, this, &QWidget::hide);
    parent->installEventFilter(this);
    hide();
}

void Notice::say(const QString& sentence)
{
    constexpr int glanceMs = 2000;
    constexpr int letterMs = 50;
    setText(sentence);
    place();
    show();
    raise();
    m_life.start(glanceMs + letterMs * static_cast<int>(sentence.size()));
}

bool Notice::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void Notice::place()
{
    constexpr int margin = 20;
    const QSize room = parentWidget()->size();
    ensurePolished();
    setWordWrap(false);
    const int width = std::min(sizeHint().width(), room.width() - 2 * margin);
    setWordWrap(width < sizeHint().width());
    const int height = wordWrap() ? heightForWidth(width) : sizeHint().height();
    setGeometry((room.width() - width) / 2, room.height() - height - margin, width, height);
}

} // namespace tidepool
