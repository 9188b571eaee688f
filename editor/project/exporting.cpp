#include "editor/project/exporting.h"

#include "core/base/replace_file.h"
#include "editor/project/workspace.h"
#include "editor/widgets/wording.h"

#include <QFileDialog>

namespace tidepool {

void askToExportFile(Workspace& workspace, QWidget* parent, const ExportQuestion& question)
{
    auto* dialog = new QFileDialog(parent, question.title, question.folder, question.filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(question.fileName).suffix());
    dialog->selectFile(question.fileName);
    const auto write = [&workspace, bytes = question.bytes](const QString& path) {
        if (const std::error_code failure = replaceFile(toPath(path), bytes()))
            workspace.tell(
                QString("Cannot write %1: %2.").arg(shortPath(path), toQString(failure.message())));
    };
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, write);
    dialog->open();
}

} // namespace tidepool
