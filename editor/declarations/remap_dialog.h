#pragma once

#include "core/authoring/code/remapping.h"
#include "editor/declarations/edit_dialog.h"

class QListWidget;

namespace tidepool {

class RemapDialog final : public EditDialog {
public:
    RemapDialog(Workspace& workspace, QWidget* parent, authoring::Stray stray);

private:
    QString review() override;
    bool perform() override;
    void keyPressEvent(QKeyEvent* event) override;
    void showChoices(const QString& search);

    authoring::Stray m_stray;
    std::vector<std::string> m_choices;
    std::size_t m_uses;
    QListWidget* m_list;
};

} // namespace tidepool
