#include "renderer/host/game_view.h"

#include "core/runtime/draw/draw_list.h"
#include "core/runtime/profile/profile.h"
#include "renderer/host/physical_keys.h"
#include "renderer/host/qt_input.h"
#include "renderer/painting/renderer.h"

#include <QCursor>
#include <QKeyEvent>
#include <QOpenGLContext>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <utility>

namespace tidepool {

namespace {

/// Whether a key goes to the game even though the window has a shortcut on it. Function keys and
/// chords stay the window's, so that the player can always stop the game.
bool isGameKey(const QKeyEvent& event)
{
    const bool isFunctionKey = event.key() >= Qt::Key_F1 && event.key() <= Qt::Key_F35;
    return !isFunctionKey &&
           !(event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier));
}

bool isPaste(const QKeyEvent& event)
{
    return event.modifiers() & Qt::ControlModifier && physicalKey(event) == Key::V;
}

} // namespace

GameView::GameView(GameHost& host, QWidget* parent) : QOpenGLWidget(parent), m_host(host)
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_InputMethodEnabled);
    connect(&host, &GameHost::reported, this, &GameView::showReport);
    connect(&host, &GameHost::frameDue, this, &GameView::pollGamepads);
}

GameView::~GameView()
{
    releaseRenderer();
}

float GameView::shrinkage() const
{
    const QSizeF room = size().expandedTo({1, 1});
    return static_cast<float>(
        std::min({1.0, room.width() / m_leastScreen.width(), room.height() / m_leastScreen.height()}));
}

WindowSize GameView::screenSize() const
{
    const float scale = shrinkage();
    return {std::round(static_cast<float>(width()) / scale), std::round(static_cast<float>(height()) / scale),
            static_cast<float>(devicePixelRatioF()) * scale};
}

void GameView::setSendsInput(bool sendsInput)
{
    if (m_sendsInput && !sendsInput) {
        m_host.gameThread().input({input::FocusLoss{}});
        m_host.gameThread().input({input::MouseLeave{}});
    }
    m_sendsInput = sendsInput;
}

void GameView::paintOverlay(QPainter&) {}

bool GameView::event(QEvent* event)
{
    if (m_sendsInput && forward(*event))
        return true;
    const bool isHandled = QOpenGLWidget::event(event);
    if (event->type() == QEvent::Resize)
        sendSize();
    return isHandled;
}

/// Returns whether the event is used up.
bool GameView::forward(QEvent& event)
{
    if (event.type() == QEvent::ShortcutOverride) {
        event.setAccepted(isGameKey(static_cast<QKeyEvent&>(event)));
        return true;
    }
    if (event.type() == QEvent::KeyPress && isPaste(static_cast<QKeyEvent&>(event)))
        m_host.clipboard().fetch();
    const std::vector<InputEvent> inputs = inputFromQt(event, shrinkage());
    for (const InputEvent& input : inputs)
        m_host.gameThread().input(input);
    if (m_holdsCursor && (event.type() == QEvent::MouseMove || event.type() == QEvent::Leave))
        keepCursorInside();

    // The widget still needs to hear of the focus and the mouse coming and going.
    const bool isUsedUp = !inputs.empty() && event.isInputEvent() && event.type() != QEvent::Enter;
    if (isUsedUp)
        event.accept();
    return isUsedUp;
}

void GameView::initializeGL()
{
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &GameView::releaseRenderer);
    try {
        m_renderer = std::make_unique<Renderer>();
    } catch (const RenderError& error) {
        m_renderError = QString::fromUtf8(error.what());
        emit renderingFailed(m_renderError);
    }
}

void GameView::paintGL()
{
    sendSize(); // Qt has no event for a change of the display's scale.
    if (m_renderer) {
        static const DrawList blank;
        const std::chrono::nanoseconds start = m_profile ? m_profile->now() : std::chrono::nanoseconds();
        m_renderer->render(m_picture ? *m_picture : blank, size() * devicePixelRatioF(), screenSize().scale);
        if (m_profile && m_profiledFrame)
            m_profile->addRendering(*m_profiledFrame, {start, m_profile->now()});
    }

    QPainter painter(this);
    if (m_renderer) {
        paintOverlay(painter);
    } else {
        painter.fillRect(rect(), palette().window());
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, m_renderError);
    }
}

void GameView::showReport(const GameReport& report)
{
    if (report.run != m_run)
        m_gamepads.forget();
    m_run = report.run;
    m_profile = report.profile;
    m_profiledFrame = report.profiledFrame;
    setHoldsCursor(report.picture->locksCursor && report.status.state == GameState::Playing && m_sendsInput &&
                   hasFocus());

    showPicture(pictureFor(report));
}

std::shared_ptr<const DrawList> GameView::pictureFor(const GameReport& report)
{
    return report.picture;
}

void GameView::showPicture(std::shared_ptr<const DrawList> picture)
{
    if (picture == m_picture)
        return;
    m_picture = std::move(picture);
    update();
}

void GameView::sendSize()
{
    const WindowSize size = screenSize();
    if (size != m_sentSize)
        m_host.gameThread().resize(size);
    m_sentSize = size;
}

void GameView::setHoldsCursor(bool holdsCursor)
{
    if (std::exchange(m_holdsCursor, holdsCursor) == holdsCursor)
        return;
    if (holdsCursor) {
        setCursor(Qt::BlankCursor);
        keepCursorInside();
    } else {
        unsetCursor();
    }
}

void GameView::keepCursorInside()
{
    const QPoint middle = mapToGlobal(rect().center());
    if ((QCursor::pos() - middle).manhattanLength() < std::min(width(), height()) / 4)
        return;
    // The game takes no motion from a mouse that leaves and comes back elsewhere.
    m_host.gameThread().input({input::MouseLeave{}});
    QCursor::setPos(middle);
}

void GameView::pollGamepads()
{
    if (!m_sendsInput || !hasFocus()) {
        m_gamepads.forget();
        return;
    }
    for (const InputEvent& event : m_gamepads.poll())
        m_host.gameThread().input(event);
}

void GameView::releaseRenderer()
{
    if (!context())
        return;
    disconnect(context(), nullptr, this, nullptr);
    makeCurrent();
    m_renderer.reset();
    doneCurrent();
}

} // namespace tidepool
