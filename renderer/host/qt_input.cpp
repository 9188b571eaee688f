#include "renderer/host/qt_input.h"

#include "renderer/host/physical_keys.h"

#include <QInputMethodEvent>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QWheelEvent>

namespace tidepool {

namespace {

std::optional<MouseButton> mouseButtonOf(Qt::MouseButton button)
{
    switch (button) {
    case Qt::LeftButton: return MouseButton::Left;
    case Qt::RightButton: return MouseButton::Right;
    case Qt::MiddleButton: return MouseButton::Middle;
    case Qt::BackButton: return MouseButton::Back;
    case Qt::ForwardButton: return MouseButton::Forward;
    default: return std::nullopt;
    }
}

InputEvent moveOf(const QSinglePointEvent& event)
{
    return {
        input::MouseMove{static_cast<float>(event.position().x()), static_cast<float>(event.position().y())}};
}

std::vector<InputEvent> inputFromButton(const QMouseEvent& event, bool isDown)
{
    std::vector<InputEvent> events{moveOf(event)};
    if (const std::optional<MouseButton> button = mouseButtonOf(event.button()))
        events.push_back({input::MouseChange{*button, isDown}});
    return events;
}

std::vector<InputEvent> inputFromWheel(const QWheelEvent& event)
{
    const QPointF steps = QPointF(event.angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    // Qt counts a turn to the left as positive.
    return {moveOf(event), {input::Scroll{static_cast<float>(0 - steps.x()), static_cast<float>(steps.y())}}};
}

void addTyping(std::vector<InputEvent>& events, QString text)
{
    text.removeIf([](QChar character) { return character.category() == QChar::Other_Control; });
    if (!text.isEmpty())
        events.push_back({input::Typing{text.toStdString()}});
}

std::vector<InputEvent> inputFromKey(const QKeyEvent& event, bool isDown)
{
    std::vector<InputEvent> events;
    if (!isDown && event.isAutoRepeat())
        return events;
    if (const std::optional<Key> key = physicalKey(event))
        events.push_back({input::KeyChange{*key, isDown}});
    if (isDown && !(event.modifiers() & Qt::ControlModifier))
        addTyping(events, event.text());
    return events;
}

std::vector<InputEvent> inputFromInputMethod(const QInputMethodEvent& event)
{
    std::vector<InputEvent> events;
    addTyping(events, event.commitString());
    return events;
}

std::vector<InputEvent> inputInWidgetPixels(const QEvent& event)
{
    switch (event.type()) {
    case QEvent::Enter:
    case QEvent::MouseMove: {
        // An Enter event may come without a position.
        if (!event.isSinglePointEvent())
            return {};
        return {moveOf(static_cast<const QSinglePointEvent&>(event))};
    }
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: return inputFromButton(static_cast<const QMouseEvent&>(event), true);
    case QEvent::MouseButtonRelease: return inputFromButton(static_cast<const QMouseEvent&>(event), false);
    case QEvent::Wheel: return inputFromWheel(static_cast<const QWheelEvent&>(event));
    case QEvent::Leave: return {{input::MouseLeave{}}};
    case QEvent::KeyPress: return inputFromKey(static_cast<const QKeyEvent&>(event), true);
    case QEvent::KeyRelease: return inputFromKey(static_cast<const QKeyEvent&>(event), false);
    case QEvent::InputMethod: return inputFromInputMethod(static_cast<const QInputMethodEvent&>(event));
    case QEvent::FocusOut: return {{input::FocusLoss{}}};
    default: return {};
    }
}

} // namespace

std::vector<InputEvent> inputFromQt(const QEvent& event, float shrinkage)
{
    std::vector<InputEvent> events = inputInWidgetPixels(event);
    for (InputEvent& each : events) {
        if (auto* move = std::get_if<input::MouseMove>(&each.what))
            *move = {move->x / shrinkage, move->y / shrinkage};
    }
    return events;
}

} // namespace tidepool
