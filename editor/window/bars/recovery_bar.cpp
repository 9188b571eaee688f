#include "editor/window/bars/recovery_bar.h"

#include "editor/theme/theme.h"
#include "editor/widgets/wording.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>

namespace tidepool {
namespace {

/// "at 14:05", or "on 3 May 2026 at 14:05".
QString momentText(const QDateTime& moment)
{
    return moment.toString(moment.date() == QDate::currentDate() ? "'at' HH:mm"
                                                                 : "'on' d MMMM yyyy 'at' HH:mm");
}

QString explanationOf(const Recovery::Offer& offer)
{
    QString origin = QString("They were made %1 and never saved.").arg(momentText(offer.writtenAt));
    const QString warning = "%1 Since then, %2 %3. Restore replaces that, and Undo brings it back.";
    if (!offer.changedOnDisk.empty())
        return warning.arg(origin, namesOfFiles(offer.changedOnDisk), "changed on disk");
    if (!offer.editedSince.empty())
        return warning.arg(origin, "you have edited", namesOfFiles(offer.editedSince));
    return origin;
}

} // namespace

QString namesOfFiles(const std::vector<std::filesystem::path>& files)
{
    QString first = pathText(files.front().filename());
    if (files.size() == 1)
        return first;
    return first + " and " +
           (files.size() == 2 ? pathText(files.back().filename())
                              : QString("%1 other files").arg(files.size() - 1));
}

RecoveryBar::RecoveryBar(Recovery& recovery, const std::function<void()>& onAnswer)
    : Bar("recovery", Tone::Question), m_recovery(recovery)
{
    m_copyPath = addButton("Copy Its Path", "copyJournalPath", [this] {
        if (const std::optional<Recovery::Offer> offer = m_recovery.offer())
            QGuiApplication::clipboard()->setText(pathText(offer->journal));
    });
    addButton("Discard", "discardRecovered", [this, onAnswer] {
        m_recovery.discard();
        onAnswer();
    });
    m_restore = addButton("&Restore", "restoreRecovered", [this, onAnswer] {
        m_recovery.restore();
        onAnswer();
    });
    setLook(m_restore, "primary");
}

void RecoveryBar::refresh()
{
    const std::optional<Recovery::Offer> offer = m_recovery.offer();
    setVisible(offer.has_value());
    if (!offer)
        return;
    m_restore->setVisible(offer->readError.empty());
    m_copyPath->setVisible(!offer->readError.empty());
    if (offer->readError.empty()) {
        setWords(QString("Restore your edits of %1?").arg(namesOfFiles(offer->files)), explanationOf(*offer));
    } else {
        setWords("Unsaved edits were found, but cannot be restored",
                 QString("The journal written %1 cannot be read: %2. Your saved files are not affected.")
                     .arg(momentText(offer->writtenAt), toQString(offer->readError)));
    }
}

} // namespace tidepool
