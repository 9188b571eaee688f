#include "editor/palette/name_dialog.h"

#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"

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
    auto* cancel = new QPushButton("Cancel");
    auto* accept = new QPushButton(question.button);
    setLook(accept, "primary");

    QBoxLayout* buttons = makeRow(nullptr, {0, 8, 0, 0}, 8);
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(accept);
    QBoxLayout* column = makeColumn(dialog, {20, 18, 20, 16}, 8);
    column->addWidget(makeLabel(question.title, "subject"));
    column->addWidget(name);
    column->addWidget(outcome);
    column->addLayout(buttons);
    accept->setDefault(true);

    const auto follow = [=] {
        const QString typed = name->text().trimmed();
        accept->setEnabled(!typed.isEmpty());
        outcome->setText(typed.isEmpty() ? "Type a name." : question.describe(typed));
    };
    QObject::connect(name, &QLineEdit::textChanged, dialog, follow);
    QObject::connect(cancel, &QPushButton::clicked, dialog, &QDialog::reject);
    QObject::connect(accept, &QPushButton::clicked, dialog, &QDialog::accept);
    QObject::connect(dialog, &QDialog::accepted, parent, [=] { question.accept(name->text().trimmed()); });
    follow();
    dialog->open();
}

} // namespace tidepool
