#pragma once

#include "core/authoring/scenes/value_edits.h"
#include "editor/widgets/controls.h"
#include "tests/editor/open_editor.h"

namespace tidepool {

/// The editor on a game whose one file holds its code and a scene `Level`.
class EditedGame : public OpenEditor {
public:
    static constexpr auto code = "settings { startScene = Level; }\n"
                                 "component Load { int kilos = 1; float angle; Entity next; }\n";

    using OpenEditor::OpenEditor;

    static authoring::EntityPath at(std::string_view path) { return {"Level", authoring::undotted(path)}; }

    void setKilos(std::string_view path, int kilos) const
    {
        QVERIFY(workspace().editing().perform("Set kilos", [&](authoring::SceneWriter& writer) {
            const ComponentId load = *writer.reader().program().findComponent("Load");
            const authoring::Node node = writer.require(at(path));
            Value value = writer.reader().componentOf(node, load)->value;
            value.setField(0, Value::of(*value.type()->fields[0].type, kilos).view());
            setComponent(writer, node, load, value.view());
        }));
    }

    /// Of the selected entity, in the world on show.
    std::optional<int> liveKilos() const
    {
        const GameReport& report = workspace().game().report();
        if (!report.inspected ||
            report.inspected->ref != workspace().scene().entityOf(workspace().selection().current()))
            return std::nullopt;
        for (const auto& [id, value] : report.inspected->components) {
            if (value.type()->name == "Load")
                return value.view().field(0).as<int>();
        }
        return std::nullopt;
    }
};

} // namespace tidepool
