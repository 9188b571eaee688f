#include "renderer/gui/game_gui.h"

#include "renderer/gui/containers.h"
#include "renderer/gui/scroll_views.h"
#include "renderer/gui/widgets.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tidepool {

namespace {

class GameGui final : public Gui {
public:
    explicit GameGui(std::shared_ptr<Clipboard> clipboard)
    {
        if (clipboard)
            m_surface.interaction.behaviors().useClipboard(std::move(clipboard));
    }

    void beginFrame(const GuiFrame& frame) override
    {
        m_surface.canvas = &frame.canvas;
        m_surface.theme = {};
        m_surface.ids.beginFrame();
        m_surface.layout.beginFrame(frame.canvas.screenSize().x);
        m_surface.interaction.beginFrame(frame);
        m_surface.animations.beginFrame(frame.dt);
        m_containers.clear();
        m_scrollViews.beginFrame();
    }

    void beginView(ViewId view) override { m_surface.interaction.beginView(view); }

    void endFrame() override
    {
        m_containers.endAll();
        m_surface.layout.endFrame();
        m_surface.interaction.endFrame();
        m_surface.canvas->setLocksCursor(claims().isCursorLocked);
        m_surface.canvas = nullptr;
    }

    const InputClaims& claims() const override { return m_surface.interaction.claims(); }

    void label(const WidgetCall& call, std::string_view text, std::optional<float> size) override
    {
        gui::showLabel(m_surface, call, text, size);
    }
    bool button(const WidgetCall& call, std::string_view text) override
    {
        return gui::showButton(m_surface, call, text);
    }
    bool toggle(const WidgetCall& call, std::string_view text, bool& value) override
    {
        return gui::showToggle(m_surface, call, text, value);
    }
    bool slider(const WidgetCall& call, std::string_view label, float& value, float min, float max) override
    {
        return gui::showSlider(m_surface, call, label, value, min, max);
    }
    bool slider(const WidgetCall& call, std::string_view label, int& value, int min, int max) override
    {
        return gui::showSlider(m_surface, call, label, value, min, max);
    }
    FieldResult field(const WidgetCall& call, std::string_view label, std::string& value) override
    {
        return gui::showField(m_surface, call, label, value);
    }
    FieldResult field(const WidgetCall& call, std::string_view label, int& value) override
    {
        return gui::showField(m_surface, call, label, value);
    }
    FieldResult field(const WidgetCall& call, std::string_view label, float& value) override
    {
        return gui::showField(m_surface, call, label, value);
    }
    bool vectorField(const WidgetCall& call, std::string_view label, std::span<float> value) override
    {
        return gui::showVectorField(m_surface, call, label, value);
    }
    bool colorField(const WidgetCall& call, std::string_view label, Color& value) override
    {
        return gui::showColorField(m_surface, call, label, value);
    }
    float animate(CallSite site, const Animation& animation) override
    {
        return m_surface.animations.advance(m_surface.ids.next(site), animation);
    }
    ControlState control(CallSite site, const Rect& rect) override
    {
        return gui::showControl(m_surface, site, rect);
    }

    void space(float size) override
    {
        m_surface.layout.addSpace(std::copysign(usableLength(std::abs(size)), size));
    }
    Rect reserve(const Reservation& wanted) override
    {
        const float width = usableLength(wanted.size.x);
        const float least = wanted.minimumWidth >= 0 ? std::min(wanted.minimumWidth, width) : width;
        return m_surface.layout.place({{width, least}, usableLength(wanted.size.y), wanted.stretches},
                                      m_surface.theme.spacing);
    }
    void beginGroup(CallSite site, LayoutDirection direction) override
    {
        m_containers.beginGroup(site, direction);
    }
    void beginArea(CallSite site, Anchor anchor) override { m_containers.beginArea(site, anchor); }
    void beginArea(CallSite site, const Rect& rect) override { m_containers.beginArea(site, rect); }
    bool beginModal(CallSite site, Anchor anchor) override { return m_containers.beginModal(site, anchor); }
    void endContainer() override { m_containers.end(); }
    void beginScroll(CallSite site, const Rect& rect, Float2 offset) override
    {
        m_scrollViews.begin(site, rect, offset);
    }
    void endScroll(Float2& offset) override { m_scrollViews.end(offset); }
    Bounds clip() const override { return m_surface.interaction.clip(); }

    const GuiTheme& theme() const override { return m_surface.theme; }
    void setTheme(const GuiTheme& theme) override { m_surface.theme = theme.clamped(); }
    void beginDisabled(bool isDisabled) override { m_surface.interaction.beginDisabled(isDisabled); }
    void endDisabled() override { m_surface.interaction.endDisabled(); }
    void beginKey(std::uint64_t key) override { m_surface.ids.beginKey(key); }
    void endKey() override { m_surface.ids.endKey(); }
    void navigate() override { m_surface.interaction.requestNavigation(); }
    void focusNext() override { m_surface.interaction.focus().promise(); }
    void clearFocus() override { m_surface.interaction.focus().give(gui::WidgetId::None); }
    void claimPointer(const Bounds& place) override { m_surface.interaction.claimPointer(place); }
    void claimKeyboard() override { m_surface.interaction.claimKeyboard(); }
    void lockCursor() override { m_surface.interaction.cursorLock().request(); }
    void copyToClipboard(std::string_view text) override
    {
        m_surface.interaction.behaviors().copyToClipboard(text);
    }

private:
    gui::Surface m_surface;
    gui::Containers m_containers{m_surface};
    gui::ScrollViews m_scrollViews{m_surface};
};

} // namespace

std::unique_ptr<Gui> makeGameGui(std::shared_ptr<Clipboard> clipboard)
{
    return std::make_unique<GameGui>(std::move(clipboard));
}

} // namespace tidepool
