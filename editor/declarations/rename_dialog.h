#pragma once

#include "core/authoring/code/renaming.h"
#include "editor/declarations/edit_dialog.h"

class QLineEdit;

namespace tidepool {

class CodePreview;

class RenameDialog final : public EditDialog {
public:
    /// Throws authoring::Refusal for what cannot be renamed.
    RenameDialog(Workspace& workspace, QWidget* parent, std::string qualifiedName);

private:
    QString review() override;
    bool perform() override;
    const authoring::Renamer& renamer();

    authoring::Rename m_rename;
    /// Made again whenever the text has changed.
    std::shared_ptr<const authoring::Renamer> m_renamer;
    QLineEdit* m_name;
    QLabel* m_count;
    CodePreview* m_preview;
};

} // namespace tidepool
