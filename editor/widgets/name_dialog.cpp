#include "editor/widgets/name_dialog.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/dialog_buttons.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLineEdit>
#include <QPushButton>

namespace tidepool {

void askForName(QWidget* parent, const NameQuestion& question)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(question.title);
    dialog->setMinimumWidth(380);

    auto* name = new QLineEdit(question.suggestion);
    name->setObjectName("name");
    name->setAccessibleName("Name");
    name->selectAll();
    auto* outcome = new ElidedLabel({}, "prose");
    auto* accept = new QPushButton(question.button);

    QBoxLayout* column = makeColumn(dialog, {20, 18, 20, 16}, 8);
    column->addWidget(makeLabel(question.title, "subject"));
    column->addWidget(name);
    column->addWidget(outcome);
    column->addLayout(makeDialogButtons(*dialog, accept));

    const auto follow = [=] {
        const QString typed = name->text().trimmed();
        accept->setEnabled(!typed.isEmpty());
        outcome->setText(typed.isEmpty() ? "Type a name." : question.describe(typed));
    };
    QObject::connect(name, &QLineEdit::textChanged, dialog, follow);
    QObject::connect(dialog, &QDialog::accepted, parent, [=] { question.accept(name->text().trimmed()); });
    follow();
    dialog->open();
}

} // namespace tidepool
