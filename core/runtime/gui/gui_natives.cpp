#include "core/runtime/gui/gui_natives.h"

#include "core/base/hasher.h"
#include "core/ecs/values/text.h"
#include "core/runtime/context.h"
#include "core/runtime/draw/canvas.h"
#include "core/runtime/gui/gui.h"

#include <array>

namespace tidepool {

namespace {

namespace gui_native {

/// Also makes the entity the owner of what is painted, so that a click in the editor finds it.
CallSite beginCall(const Context& context)
{
    context.canvas->recorder().setOwner({context.entityWorld, context.entity});
    Hasher hasher;
    hasher.add(context.callPath);
    hasher.add(context.entity.bits);
    return CallSite{hasher.digest()};
}

// A widget's two forms differ in one parameter: `Place` is `Rect` for GUI, and nothing for GUILayout.

template <class... Place>
struct Widgets {
    static WidgetCall callOf(const Context& context, const Place&... place)
    {
        return {beginCall(context), std::optional<Rect>(place...)};
    }

    static void label(Context& context, const Place&... place, const Text& text)
    {
        if (context.gui)
            context.gui->label(callOf(context, place...), text.view(), std::nullopt);
    }

    static void sizedLabel(Context& context, const Place&... place, const Text& text, float size)
    {
        if (context.gui)
            context.gui->label(callOf(context, place...), text.view(), size);
    }

    static bool button(Context& context, const Place&... place, const Text& text)
    {
        return context.gui && context.gui->button(callOf(context, place...), text.view());
    }

    static bool toggle(Context& context, const Place&... place, const Text& text, bool& value)
    {
        return context.gui && context.gui->toggle(callOf(context, place...), text.view(), value);
    }

    template <class Number>
    static bool slider(Context& context, const Place&... place, const Text& label, Number& value, Number min,
                       Number max)
    {
        return context.gui && context.gui->slider(callOf(context, place...), label.view(), value, min, max);
    }

    template <class T>
    static bool enteredField(Context& context, const Place&... place, const Text& label, T& value,
                             bool& entered)
    {
        FieldResult result;
        if (context.gui)
            result = edit(*context.gui, callOf(context, place...), label.view(), value);
        entered = result.entered;
        return result.changed;
    }

    template <class T>
    static bool field(Context& context, const Place&... place, const Text& label, T& value)
    {
        bool entered = false;
        return enteredField(context, place..., label, value, entered);
    }

    template <class Number>
    static FieldResult edit(Gui& gui, const WidgetCall& call, std::string_view label, Number& value)
    {
        return gui.field(call, label, value);
    }

    static FieldResult edit(Gui& gui, const WidgetCall& call, std::string_view label, Text& value)
    {
        std::string text(value.view());
        const FieldResult result = gui.field(call, label, text);
        if (result.changed)
            value = Text(text);
        return result;
    }

    template <std::size_t count>
    static bool vectorField(Context& context, const Place&... place, const Text& label,
                            std::array<float, count>& value)
    {
        return context.gui && context.gui->vectorField(callOf(context, place...), label.view(), value);
    }

    static bool colorField(Context& context, const Place&... place, const Text& label, Color& value)
    {
        return context.gui && context.gui->colorField(callOf(context, place...), label.view(), value);
    }

    static void addTo(Natives& natives, const std::string& prefix)
    {
        natives.add(prefix + "Label", label);
        natives.add(prefix + "SizedLabel", sizedLabel);
        natives.add(prefix + "Button", button);
        natives.add(prefix + "Toggle", toggle);
        natives.add(prefix + "Slider", slider<float>);
        natives.add(prefix + "IntSlider", slider<int>);
        natives.add(prefix + "TextField", field<Text>);
        natives.add(prefix + "IntField", field<int>);
        natives.add(prefix + "FloatField", field<float>);
        natives.add(prefix + "Float2Field", vectorField<2>);
        natives.add(prefix + "Float3Field", vectorField<3>);
        natives.add(prefix + "Float4Field", vectorField<4>);
        natives.add(prefix + "ColorField", colorField);
        natives.add(prefix + "EnteredTextField", enteredField<Text>);
        natives.add(prefix + "EnteredIntField", enteredField<int>);
        natives.add(prefix + "EnteredFloatField", enteredField<float>);
    }
};

/// The native for a member of Gui that needs nothing but the game's arguments.
template <auto member, class... Arguments>
void forward(Context& context, Arguments... arguments)
{
    if (context.gui)
        (context.gui->*member)(arguments...);
}

template <class Place>
void beginArea(Context& context, Place place)
{
    if (context.gui)
        context.gui->beginArea(beginCall(context), place);
}

template <LayoutDirection direction>
void beginGroup(Context& context)
{
    if (context.gui)
        context.gui->beginGroup(beginCall(context), direction);
}

bool beginModal(Context& context, Anchor anchor)
{
    return !context.gui || context.gui->beginModal(beginCall(context), anchor);
}

void control(Context& context, const Rect& rect, ControlState& result)
{
    result = context.gui ? context.gui->control(beginCall(context), rect) : ControlState{};
}

template <Animation::Pace pace>
float animate(Context& context, float target, float seconds, float from)
{
    return context.gui ? context.gui->animate(beginCall(context), {pace, target, seconds, from}) : target;
}

void reserve(Context& context, const Float2& size, float minimumWidth, bool stretches, Rect& result)
{
    result = context.gui ? context.gui->reserve({size, minimumWidth, stretches}) : Rect{0, 0, size.x, size.y};
}

void beginScroll(Context& context, const Rect& rect, const Float2& offset)
{
    if (context.gui)
        context.gui->beginScroll(beginCall(context), rect, offset);
}

void endScroll(Context& context, Float2& offset)
{
    if (context.gui)
        context.gui->endScroll(offset);
}

void claimPointer(Context& context, const Rect& rect)
{
    forward<&Gui::claimPointer>(context, Bounds{rect.position(), rect.position() + rect.size()});
}

bool isCursorLocked(Context& context)
{
    return context.gui && context.gui->claims().isCursorLocked;
}

void copyToClipboard(Context& context, const Text& text)
{
    forward<&Gui::copyToClipboard>(context, text.view());
}

void currentTheme(Context& context, GuiTheme& result)
{
    result = context.gui ? context.gui->theme() : GuiTheme{};
}

void beginTextKey(Context& context, const Text& key)
{
    Hasher hasher;
    hasher.addText(key.view());
    forward<&Gui::beginKey>(context, hasher.digest());
}

LayerId beginDraw(Context& context)
{
    Canvas& canvas = *context.canvas;
    const LayerId outer = canvas.recorder().layer();
    canvas.saveSettings();
    canvas.recorder().setLayer(LayerId::Gui);
    canvas.setSettings(
        {.camera = std::nullopt, .clip = context.gui ? context.gui->clip() : Bounds::everything()});
    return outer;
}

void endDraw(Context& context, LayerId outer)
{
    Canvas& canvas = *context.canvas;
    canvas.recorder().setLayer(outer);
    canvas.setSettings(canvas.takeSavedSettings());
}

} // namespace gui_native

} // namespace

void addGuiNatives(Natives& natives)
{
    using namespace gui_native;

    Widgets<Rect>::addTo(natives, "GUI.");
    natives.add("GUI.Control", control);
    natives.add("GUI.Navigate", forward<&Gui::navigate>);
    natives.add("GUI.FocusNext", forward<&Gui::focusNext>);
    natives.add("GUI.ClearFocus", forward<&Gui::clearFocus>);
    natives.add("GUI.ClaimPointer", claimPointer);
    natives.add("GUI.ClaimKeyboard", forward<&Gui::claimKeyboard>);
    natives.add("GUI.Animate", animate<Animation::Pace::Easing>);
    natives.add("GUI.Tween", animate<Animation::Pace::Steady>);
    natives.add("GUI.BeginScroll", beginScroll);
    natives.add("GUI.EndScroll", endScroll);
    natives.add("Cursor.Lock", forward<&Gui::lockCursor>);
    natives.add("Cursor.locked", isCursorLocked);
    natives.add("Clipboard.Copy", copyToClipboard);
    natives.add("GUI.CurrentTheme", currentTheme);
    natives.add("GUI.SetTheme", forward<&Gui::setTheme, const GuiTheme&>);
    natives.add("GUI.BeginDisabled", forward<&Gui::beginDisabled, bool>);
    natives.add("GUI.EndDisabled", forward<&Gui::endDisabled>);
    natives.add("GUI.BeginNumberKey", forward<&Gui::beginKey, std::uint64_t>);
    natives.add("GUI.BeginTextKey", beginTextKey);
    natives.add("GUI.EndKey", forward<&Gui::endKey>);
    natives.add("GUI.BeginDraw", beginDraw);
    natives.add("GUI.EndDraw", endDraw);

    Widgets<>::addTo(natives, "GUILayout.");
    natives.add("GUILayout.Space", forward<&Gui::space, float>);
    natives.add("GUILayout.Reserve", reserve);
    natives.add("GUILayout.BeginColumn", beginGroup<LayoutDirection::Column>);
    natives.add("GUILayout.BeginRow", beginGroup<LayoutDirection::Row>);
    natives.add("GUILayout.BeginAnchoredArea", beginArea<Anchor>);
    natives.add("GUILayout.BeginFixedArea", beginArea<const Rect&>);
    natives.add("GUILayout.BeginModal", beginModal);
    natives.add("GUILayout.EndContainer", forward<&Gui::endContainer>);
}

} // namespace tidepool
