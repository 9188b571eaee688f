#include "tests/editor/watches/watching_user.h"

#include <QLabel>

namespace tidepool {

QStringList WatchingUser::changeTexts() const
{
    QStringList texts;
    for (int row = 0; row < changes()->changes().count(); ++row)
        texts << changes()->textOf(row);
    return texts;
}

void WatchingUser::clickChange(int row, ChangeList::Part part) const
{
    settleLayouts();
    click(changes()->viewport(), changes()->rectOf(row, part).center());
}

FieldWatchRow* WatchingUser::rowOf(const QString& title) const
{
    settleLayouts();
    for (FieldWatchRow* row : window()->findChildren<FieldWatchRow*>()) {
        if (row->isVisible() && row->findChild<QLabel*>("watchTitle")->text() == title)
            return row;
    }
    return nullptr;
}

QString WatchingUser::valueOf(const QString& title) const
{
    const FieldWatchRow* row = rowOf(title);
    return row ? row->findChild<QLabel*>("watchValue")->text() : QString();
}

void WatchingUser::inspect(const QString& name, const QString& address) const
{
    QTRY_VERIFY(rowInHierarchy(name).isValid());
    clickInHierarchy(name);
    QTRY_VERIFY(shows(address));
}

bool WatchingUser::pausesAt(int tickCount) const
{
    return QTest::qWaitFor(
        [&] {
            return state() == PlayState::Paused && status().state == GameState::Paused &&
                   status().tick == tickCount;
        },
        20000);
}

} // namespace tidepool
