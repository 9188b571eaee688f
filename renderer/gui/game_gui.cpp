#include "renderer/gui/game_gui.h"

#include "renderer/gui/containers.h"
#include "renderer/gui/widgets.h"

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
        m_containers.clear();
    }

    void endFrame() override
    {
        m_containers.endAll();
        m_surface.layout.endFrame();
        m_surface.interaction.endFrame();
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
    ControlState control(CallSite site, const Rect& rect) override
    {
        return gui::showControl(m_surface, site, rect);
    }

    void space(float size) override
    {
        m_surface.layout.addSpace(std::copysign(usableLength(std::abs(size)), size));
    }
    Rect reserve(Float2 size) override
    {
        const float width = usableLength(size.x);
        return m_surface.layout.place({.widths = {width, width}, .height = usableLength(size.y)},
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

    const GuiTheme& theme() const override { return m_surface.theme; }
    void setTheme(const GuiTheme& theme) override { m_surface.theme = theme.clamped(); }
    void beginDisabled(bool isDisabled) override { m_surface.interaction.beginDisabled(isDisabled); }
    void endDisabled() override { m_surface.interaction.endDisabled(); }
    void beginKey(std::uint64_t key) override { m_surface.ids.beginKey(key); }
    void endKey() override { m_surface.ids.endKey(); }
    void navigate() override { m_surface.interaction.requestNavigation(); }

private:
    gui::Surface m_surface;
    gui::Containers m_containers{m_surface};
};

} // namespace

std::unique_ptr<Gui> makeGameGui(std::shared_ptr<Clipboard> clipboard)
{
    return std::make_unique<GameGui>(std::move(clipboard));
}

} // namespace tidepool
