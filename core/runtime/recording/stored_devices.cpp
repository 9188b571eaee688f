#include "core/runtime/recording/stored_devices.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <unordered_map>

namespace tidepool {

struct DeviceControl {
    std::string name;
    std::ptrdiff_t offset = 0;
    std::size_t size = 0;

    std::uint32_t bitsIn(const Devices& devices) const
    {
        std::uint32_t bits = 0;
        std::memcpy(&bits, reinterpret_cast<const std::byte*>(&devices) + offset, size);
        return bits;
    }

    void setIn(Devices& devices, std::uint32_t bits) const
    {
        const std::uint32_t valid = size == sizeof(bool) ? std::min(bits, 1U) : bits;
        std::memcpy(reinterpret_cast<std::byte*>(&devices) + offset, &valid, size);
    }
};

namespace {

/// Typed text is left out, since no match gets it.
class ControlLister {
public:
    ControlLister()
    {
        addEach("keyboard", keyNames(), m_model.keyboard.keys);

        add("mouse.position", m_model.mouse.position);
        add("mouse.delta", m_model.mouse.delta);
        add("mouse.scroll", m_model.mouse.scroll);
        addEach("mouse", mouseButtonNames(), m_model.mouse.buttons);
        add("pointer.position", m_model.pointer.position);
        add("pointer.delta", m_model.pointer.delta);
        add("pointer.press", m_model.pointer.press);

        constexpr std::array<std::string_view, padAxisCount> axisNames{
            "leftStick.x", "leftStick.y", "rightStick.x", "rightStick.y", "leftTrigger", "rightTrigger"};
        add("gamepad.connected", m_model.gamepad.connected);
        addEach("gamepad", axisNames, m_model.gamepad.axes);
        addEach("gamepad", padButtonNames(), m_model.gamepad.buttons);

        add("touchscreen.connected", m_model.touchscreen.connected);
        add("touchscreen.primaryTouch", m_model.touchscreen.primaryTouch);
        for (std::size_t index = 0; const Devices::Touch& touch : m_model.touchscreen.touches)
            add(fmt::format("touchscreen.touches[{}]", index++), touch);
    }

    std::vector<DeviceControl> take() { return std::move(m_controls); }

private:
    template <class Parts>
    void addEach(std::string_view device, std::span<const std::string_view> names, const Parts& parts)
    {
        for (std::size_t index = 0; index < parts.size(); ++index)
            add(fmt::format("{}.{}", device, names[index]), parts[index]);
    }

    void add(const std::string& name, const Devices::Touch& touch)
    {
        add(name + ".press", touch.press);
        add(name + ".id", touch.id);
        add(name + ".position", touch.position);
        add(name + ".delta", touch.delta);
        add(name + ".startPosition", touch.startPosition);
    }

    void add(const std::string& name, const Devices::Button& button)
    {
        add(name + ".pressed", button.pressed);
        add(name + ".down", button.down);
        add(name + ".up", button.up);
    }

    void add(const std::string& name, const Float2& vector)
    {
        add(name + ".x", vector.x);
        add(name + ".y", vector.y);
    }

    template <class Scalar>
        requires std::is_arithmetic_v<Scalar>
    void add(const std::string& name, const Scalar& scalar)
    {
        m_controls.push_back(
            {name, reinterpret_cast<const std::byte*>(&scalar) - reinterpret_cast<const std::byte*>(&m_model),
             sizeof scalar});
    }

    Devices m_model;
    std::vector<DeviceControl> m_controls;
};

const std::vector<DeviceControl>& allControls()
{
    static const std::vector<DeviceControl> controls = ControlLister().take();
    return controls;
}

} // namespace

void writeControlNames(ByteWriter& out)
{
    out.addCount(allControls().size());
    for (const DeviceControl& control : allControls())
        out.addText(control.name);
}

void writeDevices(ByteWriter& out, const Devices& before, const Devices& now)
{
    const std::vector<DeviceControl>& controls = allControls();
    std::vector<std::size_t> changed;
    for (std::size_t index = 0; &before != &now && index < controls.size(); ++index) {
        if (controls[index].bitsIn(before) != controls[index].bitsIn(now))
            changed.push_back(index);
    }
    out.addCount(changed.size());
    for (const std::size_t index : changed) {
        out.addCount(index);
        out.add(controls[index].bitsIn(now));
    }
}

DevicesReader::DevicesReader(ByteReader& in) : m_in(in)
{
    std::unordered_map<std::string_view, const DeviceControl*> byName;
    for (const DeviceControl& control : allControls())
        byName.emplace(control.name, &control);
    for (std::uint32_t left = in.readCountOf(sizeof(DeviceControl)); left > 0; --left) {
        const auto known = byName.find(in.readText());
        m_controls.push_back(known == byName.end() ? nullptr : known->second);
    }
}

bool DevicesReader::readChanges(Devices& devices) const
{
    const std::uint32_t count = m_in.readCount();
    for (std::uint32_t done = 0; done < count; ++done) {
        const DeviceControl* control = m_controls[m_in.readIndex(m_controls.size())];
        const auto bits = m_in.read<std::uint32_t>();
        if (control)
            control->setIn(devices, bits);
    }
    return count > 0;
}

} // namespace tidepool
