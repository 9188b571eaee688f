#include "editor/widgets/dialog_buttons.h"

#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"

#include <QBoxLayout>
#include <QDialog>
#include <QPushButton>

namespace tidepool {

QBoxLayout* makeDialogButtons(QDialog& dialog, QPushButton* accept)
{
    auto* cancel = new QPushButton("Cancel");
    accept->setDefault(true);
    setLook(accept, "primary");
    QObject::connect(cancel, &QPushButton::clicked, &dialog, &QDialog::reject);
    QObject::connect(accept, &QPushButton::clicked, &dialog, &QDialog::accept);

    QBoxLayout* row = makeRow(nullptr, {0, 8, 0, 0}, 8);
    row->addStretch();
    row->addWidget(cancel);
    row->addWidget(accept);
    return row;
}

} // namespace tidepool
