#include "core/runtime/gui/gui.h"
#include "core/runtime/input/devices.h"
#include "tests/support/compiled_program.h"
#include "tests/support/test.h"

#include <algorithm>

namespace tidepool {

/// The C++ structs that generated code reads must be laid out as the prelude declares them.
class DevicesTest : public QObject {
    Q_OBJECT

    const Type& typeOf(std::string_view field) const
    {
        const auto isProbe = [](const Program::Singleton& singleton) {
            return singleton.type->name == "Probe";
        };
        const Type& probe = *std::ranges::find_if(m_program->singletons, isProbe)->type;
        return *probe.fields.at(probe.findField(field).value()).type;
    }

    void compareOffset(const QString& path, const void* member) const
    {
        const Type* type = &typeOf("devices");
        std::ptrdiff_t offset = 0;
        for (const QString& name : path.split('.')) {
            const Field& field = type->fields.at(type->findField(name.toStdString()).value());
            offset += field.offset;
            type = field.type;
        }
        QVERIFY2(static_cast<const char*>(member) - reinterpret_cast<const char*>(&m_devices) == offset,
                 qPrintable(path));
    }

    static QString qt(std::string_view name) { return QString::fromStdString(std::string(name)); }

    std::shared_ptr<const Program> m_program;
    Devices m_devices;

private slots:
    void initTestCase()
    {
        m_program =
            compileOrDie("local singleton Probe { Devices devices; GUITheme theme; GUIControl control; }");
    }

    void sizesAgree()
    {
        QCOMPARE(typeOf("devices").size, sizeof(Devices));
        QCOMPARE(typeOf("theme").size, sizeof(GuiTheme));
        QCOMPARE(typeOf("control").size, sizeof(ControlState));
    }

    void everyButtonIsWhereItsNameSays()
    {
        for (std::size_t i = 0; i < keyCount; ++i)
            compareOffset("keyboard." + qt(keyNames()[i]), &m_devices[Key(i)]);
        for (std::size_t i = 0; i < mouseButtonCount; ++i)
            compareOffset("mouse." + qt(mouseButtonNames()[i]), &m_devices[MouseButton(i)]);
        for (std::size_t i = 0; i < padButtonCount; ++i)
            compareOffset("gamepad." + qt(padButtonNames()[i]), &m_devices[PadButton(i)]);
    }

    void otherFieldsAgree()
    {
        const auto axis = [&](PadAxis which) { return &m_devices.gamepad.axes[indexOf(which)]; };
        compareOffset("keyboard.text", &m_devices.keyboard.text);
        compareOffset("mouse.position", &m_devices.mouse.position);
        compareOffset("mouse.delta", &m_devices.mouse.delta);
        compareOffset("mouse.scroll", &m_devices.mouse.scroll);
        compareOffset("pointer.position", &m_devices.pointer.position);
        compareOffset("pointer.delta", &m_devices.pointer.delta);
        compareOffset("pointer.press.pressed", &m_devices.pointer.press.pressed);
        compareOffset("pointer.press.down", &m_devices.pointer.press.down);
        compareOffset("pointer.press.up", &m_devices.pointer.press.up);
        compareOffset("gamepad.connected", &m_devices.gamepad.connected);
        compareOffset("gamepad.leftStick.y", axis(PadAxis::LeftY));
        compareOffset("gamepad.rightStick.x", axis(PadAxis::RightX));
        compareOffset("gamepad.leftTrigger", axis(PadAxis::LeftTrigger));
        compareOffset("gamepad.rightTrigger", axis(PadAxis::RightTrigger));
        compareOffset("touchscreen.primaryTouch.id", &m_devices.touchscreen.primaryTouch.id);
        compareOffset("touchscreen.touches", &m_devices.touchscreen.touches);
    }

    void themeDefaultsAgree()
    {
        QCOMPARE(Value::defaultOf(typeOf("theme")).view().as<GuiTheme>(), GuiTheme{});
    }
};

TIDEPOOL_TEST(DevicesTest)

} // namespace tidepool

#include "devices_test.moc"
