#pragma once

#include "core/authoring/code/new_declarations.h"
#include "editor/declarations/edit_dialog.h"

class QLineEdit;

namespace tidepool {

class CodePreview;
class DropDown;
class TraitBoxes;

class NewComponentDialog final : public EditDialog {
public:
    enum class Kind : std::uint8_t { Component, Relationship };

    NewComponentDialog(Workspace& workspace, QWidget* parent, Kind kind, const QString& name,
                       std::vector<authoring::EntityPath> holders);

private:
    struct Row {
        QWidget* widget;
        QLineEdit* name;
        DropDown* type;
        QLineEdit* defaultValue;
    };

    QString review() override;
    bool perform() override;
    void addRow();
    void askForTarget();

    std::vector<authoring::EntityPath> m_holders;
    QLineEdit* m_name;
    /// Null for a component.
    TraitBoxes* m_traits = nullptr;
    QBoxLayout* m_rowColumn;
    std::vector<Row> m_rows;
    CodePreview* m_preview;
    authoring::NewDeclaration m_declaration;
};

} // namespace tidepool
