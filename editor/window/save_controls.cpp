#include "editor/window/save_controls.h"

#include "editor/project/saving/saving_elsewhere.h"
#include "editor/project/workspace.h"
#include "editor/widgets/controls.h"
#include "editor/window/bars/recovery_bar.h"
#include "editor/window/launcher.h"
#include "editor/window/loss_question.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>

#include <algorithm>

namespace tidepool {
namespace {

/// What is typed into a field becomes an edit when the focus leaves it.
void commitTyping()
{
    if (auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget()); field && field->isModified())
        field->clearFocus();
}

} // namespace

SaveControls::SaveControls(Workspace& workspace, Launcher& launcher)
    : m_workspace(workspace),
      m_documents(workspace.documents()),
      m_launcher(launcher),
      m_journal(m_documents),
      m_recovery(m_documents, workspace.editing(), m_journal),
      m_save(makeAction({}, "&Save", {QKeySequence("Ctrl+S")}, this)),
      m_saveElsewhere(makeAction({}, "Save &Elsewhere…", {}, this)),
      m_offer(new RecoveryBar(m_recovery, [this] { refresh(); })),
      m_conflict(new Bar("conflict", Bar::Tone::Question)),
      m_gone(new Bar("gameGone", Bar::Tone::Question)),
      m_failure(new Bar("saveFailure", Bar::Tone::Error)),
      m_journalFailure(new Bar("journalFailure", Bar::Tone::Question))
{
    addBars();
    connect(m_save, &QAction::triggered, this, &SaveControls::save);
    connect(m_saveElsewhere, &QAction::triggered, this, &SaveControls::askWhereToSave);
    connect(&m_documents, &Documents::stateChanged, this, &SaveControls::refresh);
    connect(&m_journal, &EditJournal::failed, this, [this](const QString& sentence) {
        m_journalFailure->setWords("Unsaved edits would not survive a crash, so save often", sentence);
        m_journalFailure->show();
        refresh();
    });
    connect(&m_journal, &EditJournal::caughtUp, this, &SaveControls::hideJournalFailure);

    const auto secureEdits = [this] {
        commitTyping();
        m_journal.flush();
    };
    connect(qApp, &QCoreApplication::aboutToQuit, this, secureEdits);
    // The desktop session is ending, and may not wait for anything else.
    connect(qApp, &QGuiApplication::commitDataRequest, this, secureEdits);
    refresh();
}

void SaveControls::addBars()
{
    m_conflict->addButton("Reload", "takeDiskVersions", [this] { m_documents.takeDiskVersions(); });
    m_conflict->addButton("Keep My Edits", "keepEdits", [this] { m_documents.keepEdits(); });
    m_gone->setWords(m_documents.isSingleFile() ? "The game's file was moved or deleted"
                                                : "The game's folder was moved or deleted",
                     "Its code and scenes are still here, with your edits.");
    m_gone->addButton("Save Elsewhere…", "saveGoneElsewhere", [this] { askWhereToSave(); });
    m_gone->addButton("Save Again", "saveGoneAgain", [this] { save(); });
    m_failure->addButton("Save Elsewhere…", "saveElsewhere", [this] { askWhereToSave(); });
    m_failure->addButton("Try Again", "saveAgain", [this] { save(); });
    m_journalFailure->addButton("Dismiss", "dismissJournalFailure", [this] { hideJournalFailure(); });
    QBoxLayout* column = makeColumn(this, {}, 4);
    for (Bar* bar : bars())
        column->addWidget(bar);
}

std::vector<Bar*> SaveControls::bars() const
{
    return {m_offer, m_conflict, m_gone, m_failure, m_journalFailure};
}

void SaveControls::askToLeave(const std::function<void()>& leave)
{
    commitTyping();
    if (!m_documents.isModified() || m_documents.areEditsGivenUp()) {
        handOver();
        return leave();
    }
    const QString text = QString("Save your edits of %1?").arg(namesOfFiles(m_documents.modifiedFiles()));
    askBeforeLoss(this, {"Unsaved Edits", text, "Save", "Don't Save"}, [this, leave](bool saves) {
        if (!saves)
            m_documents.giveUpEdits();
        if (!saves || save())
            askToLeave(leave);
    });
}

bool SaveControls::save()
{
    commitTyping();
    const std::optional<QString> failure = m_documents.save();
    showFailure(failure);
    return !failure;
}

void SaveControls::askWhereToSave()
{
    commitTyping();
    const bool isFile = m_documents.isSingleFile();
    auto* dialog = new QFileDialog(
        this, isFile ? "Save the Game as Another File" : "Save the Game in Another Folder", QDir::homePath());
    if (isFile) {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setNameFilter("Tide code (*.tide)");
        dialog->setDefaultSuffix("tide");
        dialog->selectFile(pathText(m_documents.game().filename()));
    } else {
        dialog->setFileMode(QFileDialog::Directory);
        dialog->setOption(QFileDialog::ShowDirsOnly);
    }
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { moveTo(toPath(dialog->selectedFiles().value(0))); });
    dialog->open();
}

void SaveControls::moveTo(const std::filesystem::path& place)
{
    const std::optional<QString> failure = saveElsewhere(m_documents, place);
    if (failure && !m_documents.isModified())
        return m_workspace.tell(*failure);
    showFailure(failure);
    if (failure)
        return;
    m_documents.giveUpEdits();
    m_launcher.open(place);
}

void SaveControls::showFailure(const std::optional<QString>& failure)
{
    m_failure->setWords("Your edits are not saved, but they are still here", failure.value_or(""));
    m_failure->setVisible(failure.has_value());
    refresh();
}

void SaveControls::hideJournalFailure()
{
    if (m_journalFailure->isHidden())
        return;
    m_journalFailure->hide();
    refresh();
}

void SaveControls::handOver()
{
    m_journal.flush();
    m_recovery.release();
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
    m_gone->setVisible(m_documents.isGone() && m_failure->isHidden());
    m_offer->refresh();
    setVisible(!std::ranges::all_of(bars(), &QWidget::isHidden));
}

} // namespace tidepool
