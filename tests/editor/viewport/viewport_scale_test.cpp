#include "editor/theme/colors.h"
#include "tests/editor/viewport/open_viewport.h"

#include <QApplication>
#include <QProcess>

namespace tidepool {

class ViewportScaleTest : public QObject {
    Q_OBJECT

    static constexpr auto scaleVariable = "QT_SCALE_FACTOR";

    /// Around the pixels of one colour in part of the screen, in logical pixels.
    static QRect patchOf(const OpenViewport& editor, const QRect& part, const QColor& color)
    {
        const QImage screen = editor.view()->grabFramebuffer();
        const double ratio = editor.view()->devicePixelRatioF();
        QRect patch;
        for (int y = part.top(); y <= part.bottom(); ++y) {
            for (int x = part.left(); x <= part.right(); ++x) {
                if (screen.pixelColor(QPoint(x, y) * ratio) == color)
                    patch |= QRect(x, y, 1, 1);
            }
        }
        return patch;
    }

private slots:
    /// It aims by the pixels on the screen, and not by the editor's own conversions.
    void clicksBoxesAndGizmosHitWhatIsDrawn()
    {
        const OpenViewport editor;
        if (qEnvironmentVariableIsSet(scaleVariable))
            QCOMPARE(editor.view()->devicePixelRatioF(), qEnvironmentVariable(scaleVariable).toDouble());
        click(editor.find<QWidget>("Grid"));
        const QRect view = editor.view()->rect();
        const QRect eastSide(view.center().x() + view.height() / 5, view.height() / 3, view.height() / 5,
                             view.height() / 3);
        const QRect crate = patchOf(editor, eastSide, Qt::red);
        QVERIFY(crate.width() > 10);

        click(editor.view(), crate.topRight() + QPoint(-1, 1));
        QCOMPARE(editor.selected(), "East");
        click(editor.view(), crate.bottomLeft() + QPoint(-5, 5));
        QCOMPARE(editor.selected(), "");

        editor.dragPixels(crate.topRight() + QPoint(20, -20), crate.topRight() + QPoint(3, -3));
        QCOMPARE(editor.selected(), "");
        editor.dragPixels(crate.topRight() + QPoint(20, -20), crate.topRight() + QPoint(-1, 1));
        QCOMPARE(editor.selected(), "East");

        const QRect arm = patchOf(editor, view, colors().axes[1]);
        QVERIFY(std::abs(arm.top() - (crate.center().y() - Gizmo::reach)) < 8);
        const QPoint tip(arm.center().x(), arm.top() + 4);
        const QPoint down(0, view.height() / 12);
        editor.dragPixels(tip, tip + down + QPoint(30, 0));
        press(editor.window(), Qt::Key_Escape);
        QVERIFY(editor.settle());
        const QPoint moved = patchOf(editor, eastSide, Qt::red).center() - crate.center();
        QVERIFY((moved - down).manhattanLength() <= 1);
    }

    void soTheyDoOnFinerScreens_data()
    {
        QTest::addColumn<QString>("scale");
        QTest::newRow("150%") << "1.5";
        QTest::newRow("200%") << "2";
    }

    /// Qt reads the scale only as a program starts.
    void soTheyDoOnFinerScreens()
    {
        QFETCH(const QString, scale);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(scaleVariable, scale);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(QApplication::applicationFilePath(),
                      {"ViewportScaleTest", "clicksBoxesAndGizmosHitWhatIsDrawn"});
        QVERIFY(process.waitForFinished(60000));
        const QByteArray output = process.readAll();
        QVERIFY2(output.contains("PASS   : tidepool::ViewportScaleTest::clicksBoxes") &&
                     process.exitCode() == 0,
                 output.constData());
    }
};

TIDEPOOL_TEST(ViewportScaleTest)

} // namespace tidepool

#include "viewport_scale_test.moc"
