#include "tests/editor/viewport/open_viewport.h"

#include <QApplication>
#include <QDropEvent>
#include <QMenu>
#include <QToolButton>

namespace tidepool {

class ViewportPlacingTest : public QObject {
    Q_OBJECT

    static Placeable keg()
    {
        QImage picture(4, 4, QImage::Format_RGB32);
        picture.fill(Qt::green);
        return {.name = "Keg",
                .text = "entity Keg { Transform; Crate; }",
                .picture = picture,
                .extent = {-0.5, -0.5, 1, 1}};
    }

    static void dropOn(const OpenViewport& editor, const QMimeData& data, glm::dvec2 place)
    {
        QDragEnterEvent enter(editor.pixelOf(place), Qt::CopyAction, &data, Qt::LeftButton,
                              Qt::ControlModifier);
        QApplication::sendEvent(editor.view(), &enter);
        QVERIFY(enter.isAccepted());
        QDropEvent drop(editor.pixelOf(place), Qt::CopyAction, &data, Qt::LeftButton, Qt::ControlModifier);
        QApplication::sendEvent(editor.view(), &drop);
    }

private slots:
    void whatIsHeldShowsUnderTheCursorAndIsStampedUntilEscape()
    {
        const OpenViewport editor;
        editor.workspace().placing().hold(keg());
        QTest::mouseMove(editor.window()->windowHandle(),
                         editor.view()->mapTo(editor.window(), editor.pixelOf({1, -2})));
        QVERIFY(editor.pixelInViewport(editor.pixelOf({1.3, -2.3})).green() > 120);

        editor.clickAt({1.1, -2.1}, Qt::ControlModifier);
        QCOMPARE(editor.selected(), "Keg");
        QTRY_COMPARE(editor.placeOf("Keg"), "1, -2");
        editor.clickAt({-1, -2});
        press(editor.window(), Qt::Key_Escape);
        editor.clickAt({0, -4});
        QCOMPARE(editor.text().count("entity Keg"), 2);
        QCOMPARE(editor.steps(), 2);
    }

    void aStampShowsBeforeTheCompilerHasCaughtUp()
    {
        const OpenViewport editor;
        const auto isShownAt = [&](glm::dvec2 place) {
            return editor.pixelInViewport(editor.pixelOf(place)).green() > 120;
        };
        Placing& placing = editor.workspace().placing();
        placing.place(keg(), {.positions = {{1, -2}}});
        placing.place(keg(), {.positions = {{-1, -2}}});
        editor.workspace().selection().clear();
        QVERIFY(isShownAt({1.3, -2.3}) && isShownAt({-1.3, -2.3}));
        QTRY_COMPARE(editor.placeOf("Keg2"), "-1, -2");
        QVERIFY(!isShownAt({1.3, -2.3}));

        placing.place(keg(), {.positions = {{1, -4}}});
        editor.workspace().editing().undo();
        QVERIFY(!isShownAt({1.3, -4.3}));
    }

    void aStrokePaintsEachCellOnceInOneStep()
    {
        const OpenViewport editor;
        editor.workspace().placing().hold(keg());
        editor.beginDrag(editor.pixelOf({-2.2, -1.9}), editor.pixelOf({2.1, -2.2}));
        QTest::mouseMove(editor.window()->windowHandle(),
                         editor.view()->mapTo(editor.window(), editor.pixelOf({0, -2})));
        editor.endDrag(editor.pixelOf({0, -2}));
        QCOMPARE(editor.text().count("entity Keg"), 5);
        for (int x = -2; x <= 2; ++x)
            QVERIFY(editor.text().contains(QString("float3(%1, -2, 0)").arg(x)));
        QCOMPARE(editor.steps(), 1);
    }

    void theRightButtonLetsGoAndThenOffersCreationThere()
    {
        const OpenViewport editor;
        editor.workspace().placing().hold(keg());
        click(editor.find<QToolButton>("Snap"));
        const QPoint spot = editor.view()->mapTo(editor.window(), editor.pixelOf({1, -2}));
        QTest::mouseClick(editor.window()->windowHandle(), Qt::RightButton, {}, spot);
        QVERIFY(!editor.workspace().placing().held());
        QVERIFY(!QApplication::activePopupWidget());

        QTest::mouseClick(editor.window()->windowHandle(), Qt::RightButton, {}, spot);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().front()).center());
        QVERIFY(editor.text().contains("float3(1, -2, 0)"));
    }

    void aDropFromThePaletteLandsUnderTheCursor()
    {
        const OpenViewport editor;
        dropOn(editor, PlaceableData(keg()), {1, -2});
        QTRY_COMPARE(editor.placeOf("Keg"), "1, -2");
    }

    void droppedImagesLieSideBySideInOneStep()
    {
        const OpenViewport editor;
        const QTemporaryDir pictures;
        QList<QUrl> files;
        for (const char* name : {"gull.png", "tern.png"}) {
            QVERIFY(keg().picture.save(pictures.filePath(name)));
            files << QUrl::fromLocalFile(pictures.filePath(name));
        }
        QMimeData data;
        data.setUrls(files);
        dropOn(editor, data, {1, -2});
        QCOMPARE(editor.selected(), "Gull Tern");
        QCOMPARE(editor.steps(), 1);
        QVERIFY(editor.settle());
        QCOMPARE(editor.placeOf("Gull"), "1, -2");
        QCOMPARE(editor.placeOf("Tern"), "2, -2");
    }

    void aClearThatErasesTheSceneIsPointedOutWithItsFix()
    {
        const OpenViewport editor("scene Main { }");
        editor.save("basics\n", "tide.packages");
        editor.save("prefab Main { entity Deck { Transform; Basics.Box { color = Color.red }; } } view Sky() "
                    "{ Draw.Clear(Color.black); }");
        QTRY_VERIFY(editor.textOf("advice").contains("Draw.Clear in Sky"));
        QVERIFY(editor.settle());
        QVERIFY(editor.pixelInViewport(editor.pixelOf({-0.3, 0.3})).red() < 50);

        click(editor.find<QToolButton>("Fix"));
        QTRY_COMPARE(editor.pixelInViewport(editor.pixelOf({-0.3, 0.3})), QColor(Qt::red));
        QCOMPARE(editor.textOf("advice"), "");
    }
};

TIDEPOOL_TEST(ViewportPlacingTest)

} // namespace tidepool

#include "viewport_placing_test.moc"
