#include "renderer/gui/behaviors.h"

#include "core/base/utf8.h"

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cfloat>
#include <mutex>
#include <utility>

// The only file that includes Dear ImGui, and so the only one that knows how its versions differ.

namespace tidepool::gui {

namespace {

/// Of ImGui's window: larger than any real one, so that it clips nothing.
constexpr float imguiExtent = 32768;
constexpr const char* editLabel = "##edit";
constexpr std::size_t editGrowth = 4096;

constexpr std::pair<Key, int> imguiKeys[] = {
    {Key::LeftArrow, ImGuiKey_LeftArrow},
    {Key::RightArrow, ImGuiKey_RightArrow},
    {Key::Home, ImGuiKey_Home},
    {Key::End, ImGuiKey_End},
    {Key::Backspace, ImGuiKey_Backspace},
    {Key::Delete, ImGuiKey_Delete},
    {Key::A, ImGuiKey_A},
    {Key::C, ImGuiKey_C},
    {Key::V, ImGuiKey_V},
    {Key::X, ImGuiKey_X},
    {Key::Y, ImGuiKey_Y},
    {Key::Z, ImGuiKey_Z},
};

/// ImGui finds its context in a global, so threads take turns. A turn lasts one call and not a
/// frame, since a game that hangs in a view must not hold up the others.
[[nodiscard]] std::unique_lock<std::mutex> useContext(ImGuiContext* context)
{
    static std::mutex mutex;
    std::unique_lock lock(mutex);
    ImGui::SetCurrentContext(context);
    return lock;
}

/// A key is down for one frame, and counts as a new press even if it was down in the last.
void feedImgui(ImGuiIO& io, const FrameInput& input)
{
    const Float2 pointer = input.pointer.value_or(Float2(-FLT_MAX));
#if IMGUI_VERSION_NUM >= 18900
    io.ConfigInputTrickleEventQueue = false;
    io.ClearInputKeys();
    io.AddKeyEvent(ImGuiMod_Shift, input.hasShift);
    io.AddKeyEvent(ImGuiMod_Ctrl, input.hasCtrl);
    for (const auto& [key, imguiKey] : imguiKeys)
        io.AddKeyEvent(static_cast<ImGuiKey>(imguiKey), input.key == key);
    io.AddMousePosEvent(pointer.x, pointer.y);
    io.AddMouseButtonEvent(ImGuiMouseButton_Left, input.isPointerDown);
#else
    io.KeyShift = input.hasShift;
    io.KeyCtrl = input.hasCtrl;
    for (const auto& [key, imguiKey] : imguiKeys) {
        const auto index = static_cast<int>(indexOf(key));
        io.KeyMap[imguiKey] = index;
        io.KeysDown[index] = input.key == key;
        io.KeysDownDuration[index] = -1;
    }
    io.MousePos = {pointer.x, pointer.y};
    io.MouseDown[ImGuiMouseButton_Left] = input.isPointerDown;
#endif
}

/// The part of ImGui's state that its text editing takes for the mouse.
struct EditMouse {
    ImVec2 position{-FLT_MAX, -FLT_MAX};
    bool isDown = false;
    bool isClicked = false;
    ImU16 clickCount = 0;

    void swapWith(ImGuiIO& io)
    {
        std::swap(position, io.MousePos);
        std::swap(isDown, io.MouseDown[ImGuiMouseButton_Left]);
        std::swap(isClicked, io.MouseClicked[ImGuiMouseButton_Left]);
        std::swap(clickCount, io.MouseClickedCount[ImGuiMouseButton_Left]);
    }
};

/// ImGui lays the text out in its own font, whose characters are all as wide, and not as it is shown.
ImVec2 positionOfPlace(int place)
{
    const float x = static_cast<float>(place) * ImGui::CalcTextSize("x").x;
    return {std::min(x, imguiExtent - 2), 1};
}

int writeSelection(ImGuiInputTextCallbackData* data)
{
    const auto& edit = *static_cast<const TextEdit*>(data->UserData);
    const auto offsetOf = [&](int place) { return static_cast<int>(offsetOfCodePoint(data->Buf, place)); };
    data->CursorPos = offsetOf(edit.caret);
    data->SelectionStart = offsetOf(edit.selectionBegin);
    data->SelectionEnd = offsetOf(edit.selectionEnd);
    return 0;
}

int readSelection(ImGuiInputTextCallbackData* data)
{
    auto& edit = *static_cast<TextEdit*>(data->UserData);
    const auto placeOf = [&](int offset) {
        return countCodePoints(std::string_view(data->Buf).substr(0, static_cast<std::size_t>(offset)));
    };
    edit.caret = placeOf(data->CursorPos);
    edit.selectionBegin = placeOf(std::min(data->SelectionStart, data->SelectionEnd));
    edit.selectionEnd = placeOf(std::max(data->SelectionStart, data->SelectionEnd));
    return 0;
}

void runInputText(std::string& buffer, EditMouse mouse, ImGuiInputTextCallback callback, TextEdit& edit)
{
    ImGuiContext& context = *ImGui::GetCurrentContext();
    const ImGuiID hovered = std::exchange(context.HoveredId, 0);
    mouse.swapWith(context.IO);
    ImGui::SetCursorScreenPos({0, 0});
    ImGui::SetNextItemWidth(imguiExtent);
    ImGui::InputText(editLabel, buffer.data(), buffer.size(),
                     ImGuiInputTextFlags_CallbackAlways | ImGuiInputTextFlags_NoHorizontalScroll, callback,
                     &edit);
    mouse.swapWith(context.IO);
    context.HoveredId = hovered;
}

/// Turns each run of control characters between words into one space, and drops the others.
std::string asOneLine(std::string_view text)
{
    std::string line;
    bool owesSpace = false;
    for (const char byte : text) {
        if (static_cast<unsigned char>(byte) < ' ') {
            owesSpace = !line.empty();
            continue;
        }
        if (std::exchange(owesSpace, false))
            line += ' ';
        line += byte;
    }
    return line;
}

} // namespace

Behaviors::Behaviors()
{
    const auto lock = useContext(nullptr);
    m_context = ImGui::CreateContext();
    ImGui::SetCurrentContext(m_context);

    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.DisplaySize = {imguiExtent, imguiExtent};
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    io.Fonts->Build();

    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = style.FramePadding = {0, 0};
    style.WindowBorderSize = style.GrabMinSize = 0;
    std::ranges::fill(style.Colors, ImVec4(0, 0, 0, 0));
}

Behaviors::~Behaviors()
{
    const auto lock = useContext(m_context);
    ImGui::DestroyContext(m_context);
}

void Behaviors::useClipboard(std::shared_ptr<Clipboard> clipboard)
{
    const auto lock = useContext(m_context);
    m_clipboard = std::move(clipboard);
#if IMGUI_VERSION_NUM >= 19110
    ImGuiPlatformIO& io = ImGui::GetPlatformIO();
    io.Platform_ClipboardUserData = this;
    io.Platform_GetClipboardTextFn = [](ImGuiContext* context) {
        return paste(context->PlatformIO.Platform_ClipboardUserData);
    };
    io.Platform_SetClipboardTextFn = [](ImGuiContext* context, const char* text) {
        copy(context->PlatformIO.Platform_ClipboardUserData, text);
    };
#else
    ImGuiIO& io = ImGui::GetIO();
    io.ClipboardUserData = this;
    io.GetClipboardTextFn = paste;
    io.SetClipboardTextFn = copy;
#endif
}

void Behaviors::copyToClipboard(std::string_view text)
{
    const auto lock = useContext(m_context);
    if (m_clipboard)
        m_clipboard->setText(std::string(text));
    else
        ImGui::SetClipboardText(m_standIns.encode(asOneLine(text)).c_str());
}

const char* Behaviors::paste(void* self)
{
    auto& behaviors = *static_cast<Behaviors*>(self);
    std::string line = asOneLine(behaviors.m_clipboard->text());
    // ImGui refuses all of a text that outgrows its buffer, where a stand-in takes up to 3 bytes.
    line.resize(offsetOfCodePoint(line, editGrowth / 4));
    behaviors.m_pasted = behaviors.m_standIns.encode(line);
    return behaviors.m_pasted.c_str();
}

void Behaviors::copy(void* self, const char* text)
{
    auto& behaviors = *static_cast<Behaviors*>(self);
    behaviors.m_clipboard->setText(behaviors.m_standIns.decode(text));
}

void Behaviors::beginFrame(const FrameInput& input, float dt)
{
    endFrame();
    const auto lock = useContext(m_context);
    constexpr float shortestFrame = 1e-6F;
    m_context->IO.DeltaTime = dt > shortestFrame ? dt : shortestFrame;
    feedImgui(m_context->IO, input);
    ImGui::NewFrame();

    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize({imguiExtent, imguiExtent});
    ImGui::Begin("game", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav);
    // ImGui finds the hovered window only from its second frame on.
    m_context->HoveredWindow = m_context->CurrentWindow;
    m_isInFrame = true;
}

void Behaviors::endFrame()
{
    if (!std::exchange(m_isInFrame, false))
        return;
    const auto lock = useContext(m_context);
    ImGui::End();
    ImGui::EndFrame();
}

Press Behaviors::button(WidgetId id, const Bounds& box)
{
    const auto lock = useContext(m_context);
    const auto imguiId = static_cast<ImGuiID>(id);
    const ImRect rect = box.isEmpty() ? ImRect() : ImRect(box.min.x, box.min.y, box.max.x, box.max.y);

    Press press;
    ImGui::KeepAliveID(imguiId);
    press.didClick =
        ImGui::ButtonBehavior(rect, imguiId, &press.isHovered, &press.isHeld, ImGuiButtonFlags_NoNavFocus);
    press.didBegin = press.isHeld && m_context->ActiveIdIsJustActivated;
    return press;
}

float Behaviors::slide(WidgetId id, float left, float right)
{
    const auto lock = useContext(m_context);
    constexpr float imguiGrabPadding = 2;
    constexpr float start = 0;
    constexpr float end = 1;
    float place = 0;
    ImRect grab;
    ImGui::SliderBehavior({left - imguiGrabPadding, 0, right + imguiGrabPadding, 1}, static_cast<ImGuiID>(id),
                          ImGuiDataType_Float, &place, &start, &end, "%f", ImGuiSliderFlags_NoRoundToFormat,
                          &grab);
    return place;
}

void Behaviors::beginEdit(const TextEdit& edit)
{
    const auto lock = useContext(m_context);
    m_buffer = m_standIns.encode(edit.text);
    m_buffer.resize(m_buffer.size() + editGrowth);

    // A click is the one way to start an edit at once that all versions share.
    ImGui::ClearActiveID();
    TextEdit selection = edit;
    runInputText(m_buffer, {.position = positionOfPlace(0), .isClicked = true, .clickCount = 1},
                 writeSelection, selection);
}

TextEdit Behaviors::continueEdit(std::string_view typed, std::optional<int> pointedPlace)
{
    const auto lock = useContext(m_context);
    ImGuiIO& io = m_context->IO;
    EditMouse mouse;
    if (pointedPlace) {
        mouse = {positionOfPlace(*pointedPlace), io.MouseDown[ImGuiMouseButton_Left],
                 io.MouseClicked[ImGuiMouseButton_Left], io.MouseClickedCount[ImGuiMouseButton_Left]};
    }

    const std::string standIns = m_standIns.encode(typed);
    for (std::string_view rest = standIns; const auto character = decodeCodePoint(rest);
         rest.remove_prefix(character->bytes))
        io.InputQueueCharacters.push_back(static_cast<ImWchar>(character->value));

    TextEdit edit;
    runInputText(m_buffer, mouse, readSelection, edit);
    edit.text = m_standIns.decode(m_buffer.c_str());
    return edit;
}

bool Behaviors::isEditActive() const
{
    const auto lock = useContext(m_context);
    return m_context->ActiveId == ImGui::GetID(editLabel);
}

void Behaviors::endEdit()
{
    if (!isEditActive())
        return;
    const auto lock = useContext(m_context);
    ImGui::ClearActiveID();
}

} // namespace tidepool::gui
