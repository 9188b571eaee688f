#include "editor/theme/theme.h"
#include "renderer/host/window_application.h"
#include "tests/support/test.h"

#include <QElapsedTimer>
#include <QMainWindow>
#include <QSettings>
#include <QTemporaryDir>
#include <QTimer>

namespace {

/// Has the editor's window repainted only a few times a second. Software OpenGL composes all of it for each
/// change, which would take most of the tests' time.
class RepaintLimit final : public QObject {
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::UpdateRequest || !qobject_cast<QMainWindow*>(watched))
            return false;
        const qint64 passed = m_sincePaint.isValid() ? m_sincePaint.elapsed() : pauseMs;
        // A StoppedClock sets the time back.
        if (passed >= pauseMs || passed < 0) {
            m_sincePaint.start();
            return false;
        }
        QTimer::singleShot(pauseMs - passed + 1, watched, [watched] {
            QCoreApplication::postEvent(watched, new QEvent(QEvent::UpdateRequest));
        });
        return true;
    }

    static constexpr int pauseMs = 250;
    QElapsedTimer m_sincePaint;
};

} // namespace

int main(int argc, char** argv)
{
    using namespace tidepool;
    // The user's own recent games, layout and journals stay as they are.
    const QTemporaryDir settings;
    qputenv("XDG_STATE_HOME", settings.filePath("state").toUtf8());
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());

    // Qt Test's five minutes for a function are too few for the monkey on a busy machine, or on a long run.
    const int minutes = qEnvironmentVariableIsSet("MONKEY_ACTIONS") ? 24 * 60 : 15;
    qputenv("QTEST_FUNCTION_TIMEOUT", QByteArray::number(minutes * 60'000));

    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const WindowApplication application;
    QApplication::setOrganizationName("tidepool-tests");
    QApplication::setQuitOnLastWindowClosed(false);
    applyTheme();
    RepaintLimit repaints;
    qApp->installEventFilter(&repaints);

    return runTests(argc, argv);
}
