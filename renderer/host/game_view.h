#pragma once

#include "renderer/host/game_host.h"
#include "renderer/host/gamepads.h"

#include <QOpenGLWidget>

#include <memory>
#include <optional>

class QPainter;

namespace tidepool {

class Renderer;

/// Shows the pictures of a host's games, and gives them its size and the player's input.
class GameView : public QOpenGLWidget {
    Q_OBJECT

public:
    /// Needs a WindowApplication. The host must outlive the view.
    explicit GameView(GameHost& host, QWidget* parent = nullptr);
    ~GameView() override;

    /// The picture on show; null before the first.
    const std::shared_ptr<const DrawList>& picture() const { return m_picture; }

    /// A view that is smaller than this gives the game a screen of at least this size, and shrinks the
    /// picture.
    void setLeastScreen(QSize size) { m_leastScreen = size; }
    /// Logical pixels of the view for each of the game's screen: 1, or less while it shrinks the picture.
    float shrinkage() const;
    WindowSize screenSize() const;

    bool sendsInput() const { return m_sendsInput; }
    /// On at first. Turning it off lets go of whatever the game holds, and events then take their
    /// usual course through the widget's handlers.
    void setSendsInput(bool sendsInput);

signals:
    /// The machine's OpenGL cannot show pictures. The view says so too.
    void renderingFailed(const QString& reason);

protected:
    /// The report's own picture, unless a subclass shows something else.
    virtual std::shared_ptr<const DrawList> pictureFor(const GameReport& report);
    void showPicture(std::shared_ptr<const DrawList> picture);
    /// Paints over the picture, in logical pixels.
    virtual void paintOverlay(QPainter& painter);

    bool event(QEvent* event) override;
    void initializeGL() override;
    void paintGL() override;

private:
    void showReport(const GameReport& report);
    void sendSize();
    bool forward(QEvent& event);
    void setHoldsCursor(bool holdsCursor);
    void keepCursorInside();
    void pollGamepads();
    void releaseRenderer();

    GameHost& m_host;
    std::shared_ptr<const DrawList> m_picture;
    std::shared_ptr<Profile> m_profile;
    std::optional<std::uint64_t> m_profiledFrame;
    std::unique_ptr<Renderer> m_renderer;
    Gamepads m_gamepads;
    QString m_renderError;
    QSize m_leastScreen{1, 1};
    std::optional<WindowSize> m_sentSize;
    std::uint64_t m_run = 0;
    bool m_sendsInput = true;
    bool m_holdsCursor = false;
};

} // namespace tidepool
