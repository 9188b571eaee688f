#include "editor/timeline/history_words.h"

#include "editor/widgets/wording.h"

namespace tidepool {

QString clockText(int tick, int tickRate, int decimals)
{
    const auto padded = [](qint64 number) { return QString::number(number).rightJustified(2, '0'); };
    const int seconds = tick / tickRate;
    const QString minutes = seconds < 3600
                                ? QString::number(seconds / 60)
                                : QString::number(seconds / 3600) + ':' + padded(seconds / 60 % 60);
    const QString whole = minutes + ':' + padded(seconds % 60);
    return decimals == 0 ? whole
                         : whole + '.' + padded(qint64{tick % tickRate} * 100 / tickRate).left(decimals);
}

QString spanText(int ticks, int tickRate)
{
    if (ticks < tickRate)
        return counted(ticks, "tick", "ticks");
    if (ticks / tickRate < 60)
        return QString::number(static_cast<double>(ticks) / tickRate, 'f', 1) + " s";
    return clockText(ticks, tickRate, 0);
}

} // namespace tidepool
