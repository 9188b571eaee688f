#pragma once

#include "core/authoring/code/new_declarations.h"
#include "editor/declarations/edit_dialog.h"

class QLineEdit;

namespace tidepool {

class CodePreview;
class DropDown;

class NewSystemDialog final : public EditDialog {
public:
    NewSystemDialog(Workspace& workspace, QWidget* parent, const std::vector<std::string>& components);

private:
    QString review() override;
    bool perform() override;

    QLineEdit* m_name;
    /// Each component, and how the system is to use it.
    std::vector<std::pair<std::string, DropDown*>> m_uses;
    CodePreview* m_preview;
    authoring::NewDeclaration m_declaration;
};

} // namespace tidepool
