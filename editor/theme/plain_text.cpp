#include "editor/theme/plain_text.h"

#include <QEvent>
#include <QLabel>
#include <QScreen>

namespace tidepool {
namespace {

/// Qt lets a plain tooltip grow as wide as the screen before it wraps.
class ToolTipWrapping final : public QObject {
public:
    explicit ToolTipWrapping(QLabel& tip) : QObject(&tip), m_tip(tip)
    {
        tip.setMaximumWidth(widest);
        tip.installEventFilter(this);
    }

private:
    static constexpr int widest = 520;

    bool eventFilter(QObject*, QEvent* event) override
    {
        if ((event->type() == QEvent::Resize || event->type() == QEvent::Show) && m_tip.width() == widest)
            wrap();
        return false;
    }

    void wrap()
    {
        m_tip.setWordWrap(true);
        m_tip.resize(widest, m_tip.heightForWidth(widest));
        if (m_tip.geometry().bottom() > m_tip.screen()->geometry().bottom())
            m_tip.move(m_tip.x(), QCursor::pos().y() - m_tip.height() - 8);
    }

    QLabel& m_tip;
};

} // namespace

void keepTextPlain(QLabel& label)
{
    if (label.textFormat() != Qt::AutoText)
        return;
    label.setTextFormat(Qt::PlainText);
    if (label.windowType() == Qt::ToolTip)
        new ToolTipWrapping(label);
}

} // namespace tidepool
