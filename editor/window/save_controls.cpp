#include "editor/window/save_controls.h"

#include "editor/project/documents.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"
#include "editor/window/bar.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

namespace tidepool {
namespace {

/// "a.tide", "a.tide and b.tide", or "a.tide and 2 other files".
QString namesOfFiles(const std::vector<std::filesystem::path>& files)
{
    QString first = pathText(files.front().filename());
    if (files.size() == 1)
        return first;
    return first + " and " +
           (files.size() == 2 ? pathText(files.back().filename())
                              : QString("%1 other files").arg(files.size() - 1));
}

/// What is typed into a field becomes an edit when the focus leaves it.
void commitTyping()
{
    if (auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget()); field && field->isModified())
        field->clearFocus();
}

} // namespace

SaveControls::SaveControls(Documents& documents)
    : m_documents(documents),
      m_save(makeAction({}, "&Save", {QKeySequence("Ctrl+S")}, this)),
      m_conflict(new Bar("conflict", Bar::Tone::Question)),
      m_failure(new Bar("saveFailure", Bar::Tone::Error))
{
    m_conflict->addButton("Reload", "takeDiskVersions", [this] { m_documents.takeDiskVersions(); });
    m_conflict->addButton("Keep My Edits", "keepEdits", [this] { m_documents.keepEdits(); });
    m_failure->addButton("Try Again", "saveAgain", [this] { save(); });
    QBoxLayout* column = makeColumn(this, {}, 4);
    column->addWidget(m_conflict);
    column->addWidget(m_failure);

    connect(m_save, &QAction::triggered, this, &SaveControls::save);
    connect(&documents, &Documents::stateChanged, this, &SaveControls::refresh);
    refresh();
}

void SaveControls::askToLeave(const std::function<void()>& leave)
{
    commitTyping();
    if (!m_documents.isModified())
        return leave();
    if (const auto* asking = findChild<QMessageBox*>(); asking && asking->isVisible())
        return;

    const QString question = QString("Save your edits of %1?").arg(namesOfFiles(m_documents.modifiedFiles()));
    auto* box = new QMessageBox(QMessageBox::NoIcon, "Unsaved Edits", question,
                                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    box->setTextFormat(Qt::PlainText);
    box->setInformativeText("If you don't, they will be lost.");
    box->button(QMessageBox::Discard)->setText("Don't Save");
    box->setDefaultButton(QMessageBox::Save);
    setLook(box->defaultButton(), "primary");
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(box, &QDialog::finished, this, [this, leave](int answer) {
        if (answer == QMessageBox::Discard)
            m_documents.giveUpEdits();
        if (answer == QMessageBox::Discard || (answer == QMessageBox::Save && save()))
            leave();
    });
    box->open();
}

bool SaveControls::save()
{
    commitTyping();
    const std::optional<QString> failure = m_documents.save();
    m_failure->setWords("Your edits are not saved, but they are still here", failure.value_or(""));
    m_failure->setVisible(failure.has_value());
    refresh();
    return !failure;
}

void SaveControls::refresh()
{
    const std::vector<std::filesystem::path> conflicts = m_documents.conflicts();
    m_conflict->setVisible(!conflicts.empty());
    if (!conflicts.empty()) {
        m_conflict->setWords(
            namesOfFiles(conflicts) + " changed on disk, and you have unsaved edits",
            "Nothing is saved until you choose. Undo brings your edits back after a reload.");
    }
    if (!m_failure->isHidden() && (!conflicts.empty() || !m_documents.isModified()))
        m_failure->hide();
    setVisible(!m_conflict->isHidden() || !m_failure->isHidden());
}

} // namespace tidepool
