#include "core/schedule/execution/thread_choice.h"
#include "tests/support/test.h"

namespace tidepool {

class ThreadChoiceTest : public QObject {
    Q_OBJECT

    /// How many of the ticks ran on threads, given the microseconds that one takes each way.
    static int ticksOnThreads(ThreadChoice& choice, int ticks, int alone, int together)
    {
        int count = 0;
        for (int tick = 0; tick < ticks; ++tick) {
            count += choice.usesThreads() ? 1 : 0;
            choice.learn(std::chrono::microseconds(choice.usesThreads() ? together : alone));
        }
        return count;
    }

private slots:
    void keepsThreadsThatGain()
    {
        ThreadChoice choice;
        QVERIFY(ticksOnThreads(choice, 1000, 200, 110) >= 990);
    }

    void dropsThreadsThatGainNextToNothing()
    {
        ThreadChoice choice;
        QVERIFY(ticksOnThreads(choice, 1000, 200, 195) <= 20);
    }

    void followsAGameThatChanges()
    {
        ThreadChoice choice;
        ticksOnThreads(choice, 5000, 100, 150);
        ticksOnThreads(choice, 600, 400, 220);
        QVERIFY(ticksOnThreads(choice, 100, 400, 220) >= 95);
    }

    void oneSlowTickDecidesNothing()
    {
        for (int slowTick = 0; slowTick < 20; ++slowTick) {
            ThreadChoice choice;
            ticksOnThreads(choice, slowTick, 200, 110);
            ticksOnThreads(choice, 1, 5000, 5000);
            QVERIFY(ticksOnThreads(choice, 30, 200, 110) >= 28);
        }
    }
};

TIDEPOOL_TEST(ThreadChoiceTest)

} // namespace tidepool

#include "thread_choice_test.moc"
