#include "editor/project/c_permission.h"
#include "editor/widgets/controls.h"
#include "tests/editor/open_editor.h"

#include <QFileInfo>

namespace tidepool {

class CPermissionTest : public QObject {
    Q_OBJECT

private slots:
    void cIsBuiltOnlyOnceAllowed()
    {
        const OpenEditor editor("scene Main { }");
        const auto* question = editor.find<QWidget>("cPermission");
        QVERIFY(!question->isVisible());
        editor.save("float Size(void) { return 40; }", "size.c");
        editor.save("scene Main { }\nextern float Size();\nview Show() { Draw.Circle(float2(0), Size(), "
                    "Color.red); }");
        QTRY_VERIFY(question->isVisible());
        QTRY_VERIFY(editor.workspace().game().fault());
        QCOMPARE(editor.textOf("alertHeadline"), "");

        click(editor.find<QWidget>("denyC"));
        QVERIFY(!question->isVisible());
        QCOMPARE(editor.textOf("alertHeadline"), "The preview failed");
        QVERIFY(cPermissionOf(toPath(editor.folder())) == CPermission::Denied);
        press(editor.window(), Qt::Key_F5);
        QTRY_VERIFY(question->isVisible());
        QVERIFY(!QFileInfo::exists(editor.folder() + "/.tide"));

        click(editor.find<QWidget>("allowC"));
        QVERIFY(editor.play());
        QVERIFY(!question->isVisible());

        editor.save("float Size(void) { return forty; }", "size.c");
        QTRY_VERIFY(editor.textOf("alertMessage").contains("forty"));
    }
};

TIDEPOOL_TEST(CPermissionTest)

} // namespace tidepool

#include "c_permission_test.moc"
