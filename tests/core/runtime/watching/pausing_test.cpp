#include "core/runtime/watching/pause_checks.h"
#include "tests/core/runtime/watching/watched_game.h"
#include "tests/support/test.h"

namespace tidepool {

class PausingTest : public QObject {
    Q_OBJECT

    /// Of the whole game, played once more.
    QStringList pausesFor(std::unique_ptr<PauseCheck> check)
    {
        (*m_game)->seek(0);
        m_game->playhead().setPauseCheck(std::move(check));
        QStringList sentences;
        for (int tick = 0; tick < 11; ++tick) {
            (*m_game)->tick();
            if (const std::string reason = std::exchange(m_game->playhead().pauseReason(), {});
                !reason.empty())
                sentences << QString::fromStdString(reason);
        }
        return sentences;
    }

    std::optional<WatchedGame> m_game;

private slots:
    void initTestCase() { m_game.emplace(); }

    void aChangeSaysFromWhatToWhat()
    {
        const QStringList sentences = pausesFor(pauseOnChange(WatchedGame::health(), "Cleo"));
        QCOMPARE(sentences.size(), 6);
        QCOMPARE(sentences.front(), "Health.value of Cleo changed from 100 to 198 in tick 1.");
        QCOMPARE(sentences.back(), "Health.value of Cleo changed from 60 to nothing in tick 9.");
        QCOMPARE(pausesFor(pauseOnChange({{}, {"Score"}, {"best"}}, {})),
                 QStringList("Score.best changed from [] to [4] in tick 7."));
    }

    void aConditionPausesOnlyAsItComesToHold()
    {
        QCOMPARE(pausesFor(pauseOnCondition("Score.points > 0")),
                 QStringList("'Score.points > 0' came to hold in tick 3."));
        QCOMPARE(pausesFor(pauseOnCondition("Health.value < 95")),
                 QStringList({"'Health.value < 95' came to hold for entity 2:1 in tick 2.",
                              "'Health.value < 95' came to hold for entity 1:1 in tick 5."}));
        QCOMPARE(pausesFor(pauseOnCondition("Health.value == 7")),
                 QStringList("'Health.value == 7' came to hold for entity 1:1 and 1 more in tick 5."));
        QCOMPARE(pausesFor(pauseOnCondition("Health.value < 95", WatchedGame::crab(), "Cleo")),
                 QStringList("'Health.value < 95' came to hold for Cleo in tick 5."));
    }

    void severalReasonsAreAllGiven()
    {
        std::vector<std::unique_ptr<PauseCheck>> checks;
        checks.push_back(pauseOnDestruction(WatchedGame::crab(), "Cleo"));
        checks.push_back(pauseOnDestruction(firstInSlot(2).entity, "Mark"));
        QCOMPARE(pausesFor(pauseOnAny(std::move(checks))),
                 QStringList("Cleo was destroyed in tick 9. Mark was destroyed in tick 9."));
    }

    void whatTheCodeLacksNeverPauses()
    {
        QCOMPARE(pausesFor(pauseOnChange({WatchedGame::crab(), {"Health"}, {"gone"}}, "Cleo")),
                 QStringList());
        QCOMPARE(pausesFor(pauseOnCondition("Health.gone < 1")), QStringList());
    }
};

TIDEPOOL_TEST(PausingTest)

} // namespace tidepool

#include "pausing_test.moc"
