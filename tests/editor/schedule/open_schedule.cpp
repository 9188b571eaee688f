#include "tests/editor/schedule/open_schedule.h"

#include "editor/schedule/schedule_panel.h"
#include "editor/widgets/wording.h"

#include <QTextDocumentFragment>
#include <QToolButton>

#include <algorithm>

namespace tidepool {

OpenSchedule::OpenSchedule(const QString& code) : OpenEditor(code)
{
    if (!QTest::qWaitFor([this] { return view()->diagram() != nullptr; }, 20000))
        qFatal("The graph was never drawn.");
}

const SystemCard& OpenSchedule::card(const QString& name) const
{
    const auto found = std::ranges::find(diagram().cards, name, &SystemCard::name);
    if (found == diagram().cards.end())
        qFatal("There is no card %s.", qPrintable(name));
    return *found;
}

const WaitArrow* OpenSchedule::arrow(const QString& earlier, const QString& later) const
{
    const WaitBetween wait{card(earlier).system(), card(later).system()};
    const auto found = std::ranges::find(diagram().arrows, wait, &WaitArrow::wait);
    return found == diagram().arrows.end() ? nullptr : &*found;
}

QString OpenSchedule::cardNames() const
{
    QStringList names;
    for (const SystemCard& each : diagram().cards)
        names << each.name();
    return names.join(' ');
}

QString OpenSchedule::selectedNames() const
{
    QStringList names;
    for (const SystemId system : view()->marks().selected)
        names << toQString((*diagram().plan)[system].name);
    return names.join(' ');
}

QString OpenSchedule::prose(const QString& label) const
{
    return QTextDocumentFragment::fromHtml(textOf(label)).toPlainText();
}

void OpenSchedule::clickCard(const QString& name, Qt::KeyboardModifiers modifiers) const
{
    QCoreApplication::processEvents();
    click(view(), view()->toWidget().map(card(name).box().center()).toPoint(), modifiers);
    QCoreApplication::processEvents();
}

void OpenSchedule::clickArrow(const QString& earlier, const QString& later) const
{
    QCoreApplication::processEvents();
    QVERIFY(arrow(earlier, later));
    click(view(), view()->toWidget().map(arrow(earlier, later)->route().path.pointAtPercent(0.4)).toPoint());
    QCoreApplication::processEvents();
}

void OpenSchedule::clickTool(const QString& name) const
{
    click(find<SchedulePanel>()->findChild<QToolButton*>(name));
    QCoreApplication::processEvents();
}

void OpenSchedule::enlarge() const
{
    clickTool("Enlarge the Schedule");
    QTRY_VERIFY(view()->height() > window()->height() / 2);
}

} // namespace tidepool
