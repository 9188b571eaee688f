#include "renderer/host/windowless_host.h"
#include "tests/support/compiled_program.h"
#include "tests/support/test.h"

#include <QImage>
#include <QTemporaryDir>

namespace tidepool {

class WindowlessHostTest : public QObject {
    Q_OBJECT

    std::filesystem::path pathOf(const char* name) const { return m_folder.filePath(name).toStdString(); }

    void run(const FrameRun& frames)
    {
        m_log.clear();
        const auto log = [this](const LogLine& line) { m_log << QString::fromStdString(line.text); };
        WindowlessHost(m_program, {.optimize = Optimize::No, .log = log}).run(frames);
    }

    std::shared_ptr<const Program> m_program;
    QTemporaryDir m_folder;
    QStringList m_log;

private slots:
    void initTestCase()
    {
        m_program = compileOrDie(R"(
            singleton Lamp { bool isOn; }
            command Light { }
            command(Light light, PlayerID sender) Switch(mut Lamp lamp) { lamp.isOn = true; }
            view Room(Lamp lamp)
            {
                Debug.Log("frame");
                Draw.Clear(lamp.isOn ? Color.white : Color.blue);
                if (GUI.Button(Rect(0, 0, 40, 20), "On")) Send(Light { });
            })");
    }

    void scriptedClickReachesTheMatchAndTheCaptures()
    {
        run({.size = {80, 40, 2},
             .script = parseInputScript("2 capture before.png\n3 mouse 9 9\n3 button left\n8 quit",
                                        pathOf("script")),
             .capture = pathOf("after.png")});
        QCOMPARE(QImage(m_folder.filePath("before.png")).pixelColor(150, 70), QColor(Qt::blue));
        const QImage after(m_folder.filePath("after.png"));
        QCOMPARE(after.size(), QSize(160, 80));
        QCOMPARE(after.pixelColor(150, 70), QColor(Qt::white));
    }

    void runEndsAtTheEarlierOfItsLimits()
    {
        run({.frames = 2, .script = parseInputScript("5 quit", "script")});
        QCOMPARE(m_log.size(), 2);
        run({.frames = 9, .script = parseInputScript("5 quit", "script")});
        QCOMPARE(m_log.size(), 5);
    }

    void captureIntoAMissingFolderIsAnError()
    {
        QVERIFY_THROWS_EXCEPTION(GameError, run({.frames = 1, .capture = pathOf("missing/shot.png")}));
    }
};

TIDEPOOL_TEST(WindowlessHostTest)

} // namespace tidepool

#include "windowless_host_test.moc"
