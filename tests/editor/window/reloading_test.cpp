#include "editor/code/source_view.h"
#include "tests/editor/open_editor.h"

#include <QBuffer>
#include <QDockWidget>
#include <QLineEdit>

namespace tidepool {

class ReloadingTest : public QObject {
    Q_OBJECT

    static QString valueOf(const OpenEditor& editor, const QString& address)
    {
        const auto* row = editor.find<QWidget>(address);
        const auto* field = row ? row->findChild<QLineEdit*>() : nullptr;
        return field ? field->text() : QString();
    }

    static int reloadsOf(const OpenEditor& editor)
    {
        return editor.workspace().game().report().reload.serial;
    }

    static QByteArray pngOf(Qt::GlobalColor color)
    {
        QImage image(4, 4, QImage::Format_RGB32);
        image.fill(color);
        QBuffer png;
        image.save(&png, "PNG");
        return png.data();
    }

private slots:
    void savesReachTheGameAndThePanelsFollow()
    {
        QString code = testGame("lanterns");
        const OpenEditor editor(code);
        for (QDockWidget* dock : editor.window()->findChildren<QDockWidget*>())
            dock->show();
        QVERIFY(editor.play());
        editor.clickInHierarchy("Lantern");
        press(editor.window(), Qt::Key_F9);
        QTRY_COMPARE(editor.status().state, GameState::Paused);
        const int tick = editor.status().tick;
        const Selectable selected = editor.workspace().selection().current();

        editor.save(code.replace("component Oil { int drops = 5000; }",
                                 "component Wick { }\ncomponent Oil { int smoke = 3; int drops = 5000; }")
                        .replace("float2 place;\n}", "float2 place; int age;\n}"));
        QTRY_COMPARE(valueOf(editor, "Oil.smoke"), "3");
        QCOMPARE(editor.textOf("told"), "Reloaded.");
        QVERIFY(!editor.find<QWidget>("reload")->isVisible());
        QVERIFY(editor.workspace().selection().current() == selected);
        QCOMPARE(editor.hierarchyRows(0), (QStringList{"Main", "Lantern: Oil", "Lantern: Oil"}));

        editor.save(code + "system Broken() { nonsense; }");
        QTRY_VERIFY(editor.textOf("alertHeadline").contains("the old code keeps running"));
        QCOMPARE(reloadsOf(editor), 1);

        editor.save(code.replace(" int age;", "").replace("smoke = 3", "smoke = 8"));
        QTRY_VERIFY(editor.textOf("reloadMessage").contains("the default of Oil.smoke"));
        QCOMPARE(editor.textOf("told"), "Reloaded. Dropped Lantern.age.");
        QCOMPARE(valueOf(editor, "Oil.smoke"), "3");
        settleLayouts();
        click(editor.find<QWidget>("restartAndReplay"));
        QTRY_COMPARE(valueOf(editor, "Oil.smoke"), "8");
        QTRY_COMPARE(editor.status().tick, tick);
        QCOMPARE(editor.state(), PlayState::Paused);
        QVERIFY(!editor.find<QWidget>("reload")->isVisible());
    }

    void typingWaitsForTheSaveWhichClearsAFault()
    {
        const OpenEditor editor("scene Main { }\nsystem Wear(Time time) { Debug.Assert(time.tick < 3); }\n");
        press(editor.window(), Qt::Key_F5);
        QTRY_COMPARE(editor.state(), PlayState::Faulted);

        auto* source = editor.find<SourceView>();
        QTRY_VERIFY(source->isVisible());
        QVERIFY(source->find("< 3"));
        source->setFocus();
        typeText(source, ">= 0");
        QTRY_VERIFY(!editor.workspace().project().isCompiling() && editor.workspace().game().isOutOfDate());
        QVERIFY(editor.textOf("remark").contains("Save"));

        press(editor.window(), Qt::Key_S, Qt::ControlModifier);
        QTRY_COMPARE(editor.state(), PlayState::Paused);
        QCOMPARE(editor.status().tick, 3);
        QVERIFY(!editor.workspace().pausedLine().link.isSomewhere());
        press(editor.window(), Qt::Key_F5);
        QTRY_VERIFY(editor.status().tick > 5 && !editor.workspace().project().isCompiling());
        QCOMPARE(reloadsOf(editor), 1);
    }

    void aChangedImageIsShown()
    {
        const OpenEditor editor("scene Main { }");
        editor.write("flag.png", pngOf(Qt::red));
        editor.save("scene Main { }\nasset Texture Flag = \"flag.png\";\n"
                    "view Fly() { Draw.SetScreen(); Draw.Sprite(Flag, float2(50, 50), float2(100, 100)); }");
        QTRY_VERIFY(editor.workspace().project().lastGoodProgram()->views.size() == 1);
        QVERIFY(editor.play());
        QTRY_COMPARE(editor.pixelInViewport({50, 50}), QColor(Qt::red));
        editor.write("flag.png", pngOf(Qt::blue));
        QTRY_COMPARE(editor.pixelInViewport({50, 50}), QColor(Qt::blue));
        QCOMPARE(reloadsOf(editor), 1);
    }
};

TIDEPOOL_TEST(ReloadingTest)

} // namespace tidepool

#include "reloading_test.moc"
