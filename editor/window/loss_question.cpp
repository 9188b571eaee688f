#include "editor/window/loss_question.h"

#include "editor/theme/colors.h"
#include "editor/theme/icons.h"
#include "editor/theme/theme.h"

#include <QMessageBox>
#include <QPushButton>

namespace tidepool {

void askBeforeLoss(QWidget* parent, const LossQuestion& question, const std::function<void(bool)>& answered)
{
    if (const auto* asking = parent->findChild<QMessageBox*>(); asking && asking->isVisible())
        return;
    auto* box = new QMessageBox(QMessageBox::NoIcon, question.title, question.text,
                                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, parent);
    box->setTextFormat(Qt::PlainText);
    box->setIconPixmap(icon("exclamation-triangle-fill", colors().warning)
                           .pixmap(QSize(28, 28), parent->devicePixelRatioF()));
    box->setInformativeText("If you don't, they will be lost.");
    box->button(QMessageBox::Save)->setText(question.keeping);
    box->button(QMessageBox::Discard)->setText(question.dropping);
    box->setDefaultButton(QMessageBox::Save);
    setLook(box->defaultButton(), "primary");
    box->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(box, &QDialog::finished, parent, [answered](int answer) {
        if (answer == QMessageBox::Save || answer == QMessageBox::Discard)
            answered(answer == QMessageBox::Save);
    });
    box->open();
}

} // namespace tidepool
