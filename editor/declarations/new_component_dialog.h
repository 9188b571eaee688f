#pragma once

#include "core/authoring/code/new_declarations.h"
#include "editor/declarations/edit_dialog.h"

class QLineEdit;

namespace tidepool {

class CodePreview;
class DropDown;

class NewComponentDialog final : public EditDialog {
public:
    NewComponentDialog(Workspace& workspace, QWidget* parent, const QString& name,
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

    std::vector<authoring::EntityPath> m_holders;
    QLineEdit* m_name;
    QBoxLayout* m_rowColumn;
    std::vector<Row> m_rows;
    CodePreview* m_preview;
    authoring::NewDeclaration m_declaration;
};

} // namespace tidepool
